import { useSignal } from "@preact/signals";
import { Copy, Plus, Send, Users } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { challengeLink } from "../../engine/challenge/fragment.ts";
import { factsOf, type Group, hasDaily, LARGEST_GROUP } from "../../engine/challenge/group.ts";
import { cleanName, LONGEST_NAME, nameKey, peopleOf, type Person } from "../../engine/challenge/player.ts";
import { Button } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useApp } from "../parts/page.tsx";
import { copyLink, type Delivery, sendLink } from "../parts/share.ts";
import type { AppState } from "../state/app.ts";
import { changeFacts, factsIn } from "./facts.ts";
import { messageOf } from "./message.ts";
import { isFull, postTo } from "./post.ts";
import { enrol, isStandingIn, playAs, rename, selfOf } from "./self.ts";
import { othersIn, othersInListed, standingsOn } from "./standings.ts";
import { nameOfGroup, nameOfPerson, namesOf, textsOf } from "./texts/index.ts";
import "./challenge.css";

/** The group that has a challenge on the deal on the table, or else one whose daily it is. */
function usualGroup(app: AppState): Group | undefined {
  const isDaily = (group: Group): boolean => hasDaily(group, app.play.setup.value);
  const groups = factsIn(app).groups().filter(isDaily);
  return standingsOn(app).groups[0] ?? groups.find((group) => othersIn(app, group).length > 0) ?? groups[0];
}

const isRematch = (app: AppState, group: number): boolean =>
  standingsOn(app).challenges.some(
    (challenge) => challenge.group === group && challenge.results.length === 0,
  );

/** The group hears of the player's result only once the link has gone, so a send that is called off leaves no trace. */
export async function sendTo(app: AppState, group: number, deliver = sendLink): Promise<void> {
  enrol(app);
  const post = postTo(app, group);
  if (!(await deliver(app, messageOf(app, post, isRematch(app, group)), challengeLink(post)))) return;
  app.groups.linked.value = group;
  changeFacts(app, (facts) => facts.add(factsOf(post), app.store.nextOrder()));
}

interface ChoiceProps {
  readonly groups: readonly Group[];
  /** The id that a new group would have. */
  readonly fresh: number;
  readonly chosen: number;
  onChoose(group: number): void;
}

function GroupChoice({ groups, fresh, chosen, onChoose }: ChoiceProps): JSX.Element {
  const app = useApp();
  const t = textsOf(app).send;
  const choice = (id: number, icon: typeof Users, label: string): JSX.Element => (
    <Button key={id} icon={icon} label={label} pressed={id === chosen} onClick={() => onChoose(id)} />
  );
  return (
    <div class="group-choice" role="group" aria-label={t.toWhom}>
      <p class="note" aria-hidden="true">
        {t.toWhom}
      </p>
      {groups.map((group) =>
        choice(group.id, Users, nameOfGroup(app, othersInListed(app, group)) || t.unanswered),
      )}
      {choice(fresh, Plus, t.newGroup)}
    </div>
  );
}

/** For a second browser: the group's names, of which the player may be one. */
function KnownNames({ people }: { people: readonly Person[] }): JSX.Element {
  const app = useApp();
  const t = textsOf(app);
  return (
    <section class="known-names">
      <p class="note">{t.send.isKnown}</p>
      <ul>
        {people.map((person) => (
          <li key={person.id}>
            <bdi>{nameOfPerson(app, person)}</bdi>
            <Button class="quiet" label={t.buttons.itsMe} onClick={() => playAs(app, person.id)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The id of the group to reply to, or `others` for a challenge that starts from a new group. */
type Addressee = number | "others" | undefined;

function SendSheet({ to }: { to: Addressee }): JSX.Element {
  const app = useApp();
  const isReply = typeof to === "number";
  const { send: t, buttons } = textsOf(app);
  const faultId = useId();
  const fresh = useMemo(app.random, []);
  const usual = useMemo(() => (to === "others" ? undefined : (to ?? usualGroup(app)?.id)), []);
  const chosen = useSignal(usual ?? fresh);
  const typed = useSignal("");
  const isNameMissed = useSignal(false);

  const facts = factsIn(app);
  const group = facts.group(chosen.value);
  const others = othersIn(app, group);
  const isRefused = isFull(app, group);
  const ownName = selfOf(app).name;
  const name = ownName || cleanName(typed.value);
  const post = postTo(app, chosen.value, name || t.yourName);
  const isNamesake = !ownName && others.some((person) => nameKey(person.name) === nameKey(name));
  const isOffered = (each: Group): boolean =>
    each.id === usual || (!isReply && othersIn(app, each).length > 0);
  const offered = facts.groups().filter(isOffered);
  const hasChoice = isReply ? offered.some((each) => isFull(app, each)) : offered.length > 0;

  function submit(deliver: Delivery): void {
    isNameMissed.value = !name;
    if (!name || isRefused) return;
    rename(app, name);
    void sendTo(app, chosen.value, deliver);
  }

  return (
    <Sheet name="challenge" title={isReply ? buttons.reply : buttons.challenge}>
      {isStandingIn(app) && (
        <p class="standing-in">
          <span>{t.sendsAs(ownName)}</span>
          <Button class="quiet" label={buttons.notMe} onClick={() => playAs(app)} />
        </p>
      )}
      <form onSubmit={(event) => (event.preventDefault(), submit(sendLink))}>
        {!ownName && (
          <label class="field">
            {t.name}
            <input
              type="text"
              autocomplete="given-name"
              enterkeyhint="send"
              maxLength={LONGEST_NAME}
              aria-invalid={isNameMissed.value && !name}
              aria-describedby={faultId}
              value={typed.value}
              onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
            />
          </label>
        )}
        <p id={faultId} class="fault" aria-live="polite">
          {isRefused
            ? t.full(LARGEST_GROUP)
            : !name
              ? isNameMissed.value && t.nameMissed
              : isNamesake && t.namesake}
        </p>
        {!isRefused && (
          <div class="row">
            <button class="button primary">
              <Send aria-hidden="true" /> {buttons.send}
            </button>
            <Button icon={Copy} label={app.i18n.texts.value.buttons.copy} onClick={() => submit(copyLink)} />
          </div>
        )}
      </form>
      {hasChoice && (
        <GroupChoice
          groups={offered}
          fresh={fresh}
          chosen={chosen.value}
          onChoose={(id) => (chosen.value = id)}
        />
      )}
      {!ownName && others.length > 0 && <KnownNames people={others} />}
      {!isRefused && (
        <>
          <blockquote>{messageOf(app, post, isRematch(app, chosen.value))}</blockquote>
          <p class="note">{t.whoGoes(namesOf(app, peopleOf(post.players, post.group.members)))}</p>
        </>
      )}
    </Sheet>
  );
}

/** Offers to send the player's result on the deal on the table. A reply stays in its group. */
export function openSendSheet(app: AppState, to?: Addressee): Promise<void> {
  const Dialog = (): JSX.Element => <SendSheet to={to} />;
  return app.dialogs.open(async () => ({ default: Dialog }));
}
