import type { JSX } from "preact";
import { GradeSchema } from "../../play/storage/schemas.ts";
import { changeSettings, isSoundOn, settings } from "../state/settings.ts";
import { texts, type Texts } from "../texts/index.ts";
import { Segments } from "./parts.tsx";

type Switch = keyof Texts["settings"]["switches"];

const GROUPS: [keyof Texts["settings"]["groups"], Switch[]][] = [
  ["play", ["marks", "quick", "clock", "sound"]],
  ["cards", ["cornerValues", "simpleCards", "fourColours"]],
  ["gaps", ["verdict", "winnableOnly"]],
];

function Toggle({ name }: { name: Switch }): JSX.Element {
  const [label, note] = texts.value.settings.switches[name];
  return (
    <label class="toggle">
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={name === "sound" ? isSoundOn() : settings.value[name]}
        onChange={({ currentTarget }) => changeSettings({ [name]: currentTarget.checked })}
      />
    </label>
  );
}

export function Settings(): JSX.Element {
  const t = texts.value;
  const { winnableOnly, grade } = settings.value;
  return (
    <>
      {GROUPS.map(([group, names]) => (
        <section key={group}>
          <h3>{t.settings.groups[group]}</h3>
          {names.map((name) => (
            <Toggle key={name} name={name} />
          ))}
        </section>
      ))}
      {winnableOnly && (
        <Segments
          legend={t.settings.grade}
          showsLegend
          options={[
            [null, t.settings.anyGrade],
            ...GradeSchema.options.map((option) => [option, t.grades[option]] as const),
          ]}
          value={grade}
          onChange={(chosen) => changeSettings({ grade: chosen })}
        />
      )}
    </>
  );
}
