import { Injectable } from '@nestjs/common';
import type { Caller } from '../../platform/auth/caller';
import { cursorNumbers, Page } from '../../platform/http/pagination';
import { SERVICE_LIMITS } from '../../platform/runtime/limits';
import { type Named, nameKey } from '../../rules/kernel/names';
import { own } from '../../rules/kernel/objects';
import { printRating } from '../../rules/rulesets/rating';
import { castingTrait } from '../../rules/sheets/powers/known';
import { CharactersService } from '../characters/characters.service';
import type { GearView } from '../characters/gear.dto';
import { RulesetsService } from '../rulesets/rulesets.service';
import type {
  CatalogParams,
  ListedEffectView,
  ListedOptionView,
  ListedPowerView,
  RatedTraitView,
  SearchParams,
} from './catalog.dto';
import { nobodyIn } from './nobody';
import { rollableTraits } from './rollable-traits';
import { viewListedEffect, viewListedGear, viewListedOption, viewListedPower } from './show-listed';

@Injectable()
export class CatalogService {
  constructor(
    private readonly rulesets: RulesetsService,
    private readonly characters: CharactersService,
  ) {}

  async options(caller: Caller, params: CatalogParams): Promise<Page<ListedOptionView>> {
    const ruleset = await this.rulesets.inPlay(caller, params.ruleset);
    return searched(withIds(ruleset.options), params, (option) => viewListedOption(ruleset, option));
  }

  /** Related games share one list, so it may hold powers whose skill this game lacks. */
  async powers(caller: Caller, params: CatalogParams): Promise<Page<ListedPowerView>> {
    const ruleset = await this.rulesets.inPlay(caller, params.ruleset);
    const nobody = nobodyIn(ruleset);
    const castable = withIds(ruleset.powers).flatMap((power) => {
      const trait = castingTrait(ruleset, nobody, power);
      return trait ? { ...power, skill: trait.name } : [];
    });
    return searched(castable, params, viewListedPower);
  }

  async effects(caller: Caller, params: CatalogParams): Promise<Page<ListedEffectView>> {
    const ruleset = await this.rulesets.inPlay(caller, params.ruleset);
    return searched(withIds(ruleset.effects), params, viewListedEffect);
  }

  async gear(caller: Caller, params: CatalogParams): Promise<Page<GearView>> {
    const ruleset = await this.rulesets.inPlay(caller, params.ruleset);
    const native = withIds(ruleset.gear).filter(({ foreign }) => !foreign);
    return searched(native, params, (item) => viewListedGear(ruleset, item));
  }

  async traits(caller: Caller, id: string, params: SearchParams): Promise<Page<RatedTraitView>> {
    const { sheet, ruleset } = await this.characters.read(caller, id);
    const traits = rollableTraits(ruleset, sheet).map((trait) => ({
      ...trait,
      aliases: own<Named>(trait.kind === 'attribute' ? ruleset.attributes : ruleset.skills, trait.id)
        ?.aliases,
    }));
    // The usual page is shorter than a game's skills.
    return searched(traits, { limit: SERVICE_LIMITS.pageItems, ...params }, ({ name, rating }) => ({
      name,
      rating: printRating(ruleset, rating),
    }));
  }
}

export const withIds = <Item>(items: Readonly<Record<string, Item>> = {}): (Item & { id: string })[] =>
  Object.entries(items)
    .map(([id, item]) => ({ ...item, id }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));

/** Pages the items that match a search. House rules can make a list long, so only the page's own views are made. */
export function searched<Item extends Named, View>(
  items: readonly Item[],
  params: SearchParams,
  view: (item: Item) => View,
): Promise<Page<View>> {
  const [after = -1] = cursorNumbers(params);
  const wanted = nameKey(params.search ?? '');
  const found = [...items.entries()].filter(
    ([at, { name, aliases = [] }]) =>
      at > after && [name, ...aliases].some((one) => nameKey(one).includes(wanted)),
  );
  return Page.view(found, ([at, item]) => ({ cursor: String(at), node: view(item) }), params);
}
