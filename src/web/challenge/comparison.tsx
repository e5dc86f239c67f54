import { useSignal } from "@preact/signals";
import { Eye, Play, Reply, Swords, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { compare, meritsOf } from "../../engine/challenge/comparison.ts";
import type { Game } from "../../engine/game.ts";
import { nameKey, type Performance, type RivalGame, supersedes } from "../../engine/rivals.ts";
import { Button } from "../../kit/button.tsx";
import { Segments, Sheet } from "../../kit/sheet.tsx";
import { useApp } from "../parts/page.tsx";
import type { AppState } from "../state/app.ts";
import { gameToSend, hasFinished, ownResult } from "./own-game.ts";
import { startRematch } from "./rematch.ts";
import { sendChallenge } from "./send.tsx";
import { textsOf } from "./texts/index.ts";
import { isWatchingHelp, watch } from "./watch.ts";
import "./challenge.css";

interface Side {
  readonly label: string;
  /** Missing while the player has no result. */
  readonly performance?: Performance;
}

/** The figures that could decide between these games, but for those that none of them has. */
function figuresOf(game: Game, known: readonly Performance[]): (keyof Performance)[] {
  const merits = known.some(({ won }) => won) ? meritsOf(game) : [];
  const score = known.every(({ won }) => won) ? [] : (["score"] as const);
  return ["won", ...score, ...merits.filter((figure) => known.some((performance) => performance[figure]))];
}

function SideBySide({ game, sides }: { game: Game; sides: readonly [Side, Side] }): JSX.Element {
  const app = useApp();
  const t = textsOf(app).comparison;
  const { number, duration } = app.i18n.texts.value;
  const [own, other] = sides.map(({ performance }) => performance);
  const { verdict, by } = own && other ? compare(game, own, other) : { verdict: "draw", by: undefined };
  const best = verdict === "draw" ? null : sides[verdict === "better" ? 0 : 1];

  function cell(figure: keyof Performance, performance?: Performance): string {
    if (!performance) return "–";
    if (figure === "won" || figure === "helped") return performance[figure] ? t.yes : t.no;
    if (figure === "score") return `${performance.score}/${game.fullScore}`;
    return figure === "elapsed" ? duration(performance.elapsed) : number(performance[figure]);
  }

  return (
    <table class="side-by-side">
      <thead>
        <tr>
          <td />
          {sides.map((side, index) => (
            <th key={index} scope="col" class={side === best ? "best" : ""}>
              {side === best && <Trophy aria-hidden="true" />}
              <bdi>{side.label}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figuresOf(game, [own ?? [], other ?? []].flat()).map((figure) => (
          <tr key={figure}>
            <th scope="row">{t.figures[figure]}</th>
            {sides.map((side, index) => (
              <td key={index} class={side === best && figure === by ? "decides" : ""}>
                {cell(figure, side.performance)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ComparisonProps {
  /** Of the rival to show first, where the deal has several. */
  readonly name?: string;
  /** What a reply calls the player, in a browser that cannot tell if it is theirs. */
  readonly ownName?: string;
  /** Takes the player's place, in a reply between two others. */
  readonly challenger?: RivalGame;
}

function Actions({ rival, ownName, challenger }: ComparisonProps & { rival: RivalGame }): JSX.Element {
  const app = useApp();
  const { buttons, comparison: t } = textsOf(app);
  const own = ownResult(app, rival);
  const canSend = !challenger && !!own && gameToSend(app)?.performance.won === own.won;
  const isAnswered = !!rival.own && !!own && !supersedes(own, rival.own);
  const isDue = canSend && !isAnswered;
  const reply = { icon: Reply, label: buttons.reply, onClick: () => sendChallenge(app, rival) };
  const others = { icon: Swords, label: buttons.challengeOthers, onClick: () => sendChallenge(app) };
  const rematch = { icon: Swords, label: buttons.rematch, onClick: () => startRematch(app, rival, ownName) };
  const play = { icon: Play, label: buttons.play, onClick: app.dialogs.close };
  const main = rival.own ? rematch : isDue && hasFinished(app, own) ? reply : play;
  return (
    <>
      {main === play && own?.won && !canSend && !challenger && <p class="note">{t.playAgain}</p>}
      <Button class="primary" {...main} />
      <Button
        icon={Eye}
        label={buttons.watch}
        onClick={() => watchAndReturn(app, rival, { ownName, challenger })}
      />
      {isWatchingHelp(app, rival) && <p class="note">{own ? t.helpsNextTry : t.isHelp}</p>}
      {canSend && <Button class="quiet" {...(isDue && main !== reply ? reply : others)} />}
    </>
  );
}

function Comparison({ name: first, ownName, challenger }: ComparisonProps): JSX.Element | null {
  const app = useApp();
  const t = textsOf(app);
  const rivals = app.rivals.onTable.value;
  const chosen = useSignal(first === undefined ? null : nameKey(first));
  const rival = rivals.find(({ name }) => nameKey(name) === chosen.value) ?? rivals[0];
  // Another tab may forget the rival.
  useEffect(() => void (rival || app.dialogs.close()));
  if (!rival) return null;

  const { game } = rival.setup;
  const leftName = challenger ? challenger.name || t.nameless : ownName;
  const left = {
    label: leftName || t.comparison.you,
    performance: challenger?.performance ?? ownResult(app, rival),
  };
  const right = { label: rival.name || t.nameless, performance: rival.performance };
  const isDecided = !!(challenger ?? rival.own) || hasFinished(app, left.performance);
  const verdict = isDecided && left.performance && compare(game, left.performance, right.performance).verdict;
  const headline = !verdict
    ? t.comparison.toBeat
    : verdict === "better" && leftName
      ? t.verdicts.worse(leftName)
      : verdict === "draw"
        ? t.comparison.draw
        : t.verdicts[verdict](rival.name);

  return (
    <Sheet name="challenge" title={t.buttons.compare}>
      {rivals.length > 1 && !challenger && !ownName && (
        <Segments
          legend={t.comparison.rival}
          options={rivals.map(({ name }) => [nameKey(name), name || t.nameless])}
          value={nameKey(rival.name)}
          onChange={(name) => (chosen.value = name)}
        />
      )}
      <p class="verdict">{headline}</p>
      <SideBySide game={game} sides={[left, right]} />
      <Actions rival={rival} ownName={ownName} challenger={challenger} />
    </Sheet>
  );
}

/** The player's game beside that of the latest rival on this deal. The texts must be loaded. */
export function openComparison(app: AppState, props: ComparisonProps = {}): Promise<void> {
  const Dialog = (): JSX.Element => <Comparison {...props} />;
  return app.dialogs.open(async () => ({ default: Dialog }));
}

/** The comparison comes back once the viewer is closed, unless the player has a game to go on with. */
async function watchAndReturn(app: AppState, rival: RivalGame, props: ComparisonProps): Promise<void> {
  const { viewer, play } = app;
  const position = play.state.peek();
  await watch(app, rival);
  if (!viewer.current.peek() || !(rival.own || hasFinished(app, ownResult(app, rival)))) return;
  const unsubscribe = viewer.current.subscribe((viewing) => {
    if (viewing) return;
    unsubscribe();
    if (play.state.peek() === position) void openComparison(app, { ...props, name: rival.name });
  });
}
