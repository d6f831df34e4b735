import type { Character, Schemas } from '../../../client';
import { Checkbox, Select } from '../parts/controls';
import { capitalized, pluralOf } from '../parts/text';
import { useTable } from '../state/context';

export type RollChoices = Omit<Schemas['CharacterCheckInput'], 'trait'>;

/** The field of a request that spends a kind of point, by what the ruleset says that the kind does. */
const SPENT_AS: Readonly<Partial<Record<string, 'characterPoints' | 'heroPoints' | 'fatePoint' | 'luck'>>> = {
  'extra-die': 'characterPoints',
  bonus: 'heroPoints',
  double: 'fatePoint',
  luck: 'luck',
};
const MAX_OFFERED = 5;

export function pointsOf({ points: { other, ...usual } }: Character, kind: string): number {
  const held: Readonly<Record<string, unknown>> = { ...usual, ...other };
  return Number(held[kind] ?? 0);
}

export function DifficultySelect(props: {
  name?: string;
  value?: string;
  onChoose?: (value: string) => void;
}) {
  const rungs = Object.entries(useTable().ruleset.ladder)
    .sort(([, a], [, b]) => a.value - b.value)
    .map(([id, { name, value }]) => [id, `${name} (${value})`] as const);
  return <Select label="Difficulty" choices={[['', 'None: just roll'], ...rungs]} {...props} />;
}

interface OptionsProps {
  character: Character;
  choices: RollChoices;
  onChange: (choices: RollChoices) => void;
}

export function RollOptions({ character, choices, onChange }: OptionsProps) {
  const { ruleset, isGm } = useTable();
  const change = (changes: RollChoices): void => onChange({ ...choices, ...changes });
  return (
    <div class="roll-options">
      <DifficultySelect
        value={String(choices.difficulty ?? '')}
        onChoose={(level) => change({ difficulty: level || undefined })}
      />
      {Object.entries(ruleset.points).map(([kind, point]) => {
        const [field, held] = [SPENT_AS[point.effect], pointsOf(character, kind)];
        if (!field || held <= 0) return null;
        return field === 'fatePoint' || field === 'luck' ? (
          <Checkbox
            key={kind}
            checked={choices[field] ?? false}
            onChange={(event) => change({ [field]: event.currentTarget.checked || undefined })}
          >
            Spend {point.name}
          </Checkbox>
        ) : (
          <Select
            key={kind}
            label={capitalized(pluralOf(point))}
            choices={Array.from({ length: Math.min(held, MAX_OFFERED) + 1 }, (_, count) => [
              `${count}`,
              count ? `Spend ${count}` : 'None',
            ])}
            value={`${choices[field] ?? 0}`}
            onChoose={(count) => change({ [field]: Number(count) || undefined })}
          />
        );
      })}
      <Checkbox
        checked={choices.visibility === 'private'}
        onChange={(event) => change({ visibility: event.currentTarget.checked ? 'private' : undefined })}
      >
        {isGm ? 'In secret' : 'For the game master’s eyes'}
      </Checkbox>
    </div>
  );
}
