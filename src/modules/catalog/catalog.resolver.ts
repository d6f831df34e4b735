import { Args, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import type { Page } from '../../platform/http/pagination';
import type { GearView } from '../characters/gear.dto';
import {
  CatalogParams,
  GearList,
  ListedEffects,
  type ListedEffectView,
  ListedOptions,
  type ListedOptionView,
  ListedPowers,
  type ListedPowerView,
  RatedTraits,
  type RatedTraitView,
  SearchParams,
} from './catalog.dto';
import { CatalogService } from './catalog.service';

@Resolver()
export class CatalogResolver {
  constructor(private readonly service: CatalogService) {}

  @Query(() => ListedOptions.connection)
  options(@Who() caller: Caller, @Args() params: CatalogParams): Promise<Page<ListedOptionView>> {
    return this.service.options(caller, params);
  }

  @Query(() => ListedPowers.connection)
  powers(@Who() caller: Caller, @Args() params: CatalogParams): Promise<Page<ListedPowerView>> {
    return this.service.powers(caller, params);
  }

  @Query(() => ListedEffects.connection)
  effects(@Who() caller: Caller, @Args() params: CatalogParams): Promise<Page<ListedEffectView>> {
    return this.service.effects(caller, params);
  }

  @Query(() => GearList.connection)
  gear(@Who() caller: Caller, @Args() params: CatalogParams): Promise<Page<GearView>> {
    return this.service.gear(caller, params);
  }

  @Query(() => RatedTraits.connection)
  traits(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args() params: SearchParams,
  ): Promise<Page<RatedTraitView>> {
    return this.service.traits(caller, id, params);
  }
}
