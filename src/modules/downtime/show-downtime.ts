import type { WriteOutcome } from '../../platform/ledger/write-request';
import { groupCheck } from '../../rules/commands/downtime/group-check';
import { buyGear } from '../../rules/commands/downtime/purchase';
import { timeFelt } from '../../rules/commands/downtime/tell-time';
import { passCampaignTime } from '../../rules/commands/downtime/time';
import { eventOf } from '../../rules/commands/events';
import type { Rule } from '../../rules/commands/rule';
import { LIMITS } from '../../rules/kernel/limits';
import { clockOf } from '../../rules/kernel/time';
import { viewCommand } from '../characters/show-command';
import { canRead, notesFor, rollView, rollViews, viewChatLines, withMisfits } from '../dice/show-rolls';
import { AdventureView, GroupCheckView, PurchaseView, TimePassedView } from './downtime.view';

/** Only the game master passes time, so nothing here is hidden. */
export function viewTimePassed({ viewer, entry, scene }: WriteOutcome): TimePassedView {
  const { events, rolls, notes = [] } = entry.body;
  return {
    ...viewChatLines(viewer, entry, passCampaignTime),
    clock: clockOf(scene.campaign),
    changes: timeFelt(events).map(({ type, subject, open, ...change }) => ({
      ...change,
      name: subject.name,
    })),
    rolls: rolls.slice(0, LIMITS.rollsPerBatch).map((_roll, position) => rollView(viewer, entry, position)),
    rollCount: rolls.length,
    behind: eventOf(events, 'rolls-deferred')?.characters ?? 0,
    notes,
    logIndex: entry.index,
  };
}

/** The sender commands everyone who rolls, and so may know who they are. */
export function viewGroupCheck({ viewer, entry }: WriteOutcome): GroupCheckView {
  const { events, rolls } = entry.body;
  const hidden = !canRead(viewer, entry);
  const rolled = rollViews(viewer, entry).map((roll, position) => {
    const { id = '', name = '' } = rolls[position]?.character ?? {};
    return { character: id, name, roll, success: roll.success, margin: roll.margin, degree: roll.degree };
  });
  const isJudged = rolled.some(({ success }) => success !== null);
  const skipped = events.flatMap((event) =>
    event.type === 'roll-skipped'
      ? {
          character: event.character,
          name: event.subject.name,
          roll: null,
          success: isJudged ? false : null,
          margin: null,
          degree: null,
        }
      : [],
  );
  const { text, publicText } = viewChatLines(viewer, entry, groupCheck);
  return {
    text: hidden ? withMisfits(text, entry) : text,
    publicText,
    results: [...rolled, ...skipped],
    successes: isJudged ? rolled.filter(({ success }) => success).length : null,
    hidden,
    notes: notesFor(viewer, entry),
  };
}

export function viewPurchase(outcome: WriteOutcome): PurchaseView {
  const view = viewCommand(outcome, buyGear);
  const {
    success = false,
    price = null,
    cost = null,
  } = eventOf(outcome.entry.body.events, 'purchase-tried') ?? {};
  return { ...view, success, roll: view.rolls.at(-1) ?? null, price, cost };
}

export function viewAdventure({ viewer, entry, scene }: WriteOutcome, rule: Rule): AdventureView {
  const { events, notes = [] } = entry.body;
  return {
    ...viewChatLines(viewer, entry, rule),
    adventuresEnded: scene.campaign.adventures?.ended ?? 0,
    awarded: events.flatMap((event) => (event.type === 'points-awarded' ? event.character : [])),
    rolls: rollViews(viewer, entry),
    notes,
    logIndex: entry.index,
  };
}
