import { Controller, Param, Query } from '@nestjs/common';
import { type Caller, Who } from '../../platform/auth/caller';
import { Operation } from '../../platform/http/operation';
import type { Page } from '../../platform/http/pagination';
import type { GearView } from '../characters/gear.dto';
import { CHARACTER_ID } from '../characters/characters.controller';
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

@Controller()
export class CatalogController {
  constructor(private readonly catalog: CatalogService) {}

  @Operation({
    id: 'options',
    route: 'GET /v1/options',
    section: 'Effects',
    summary: 'List the advantages, disadvantages, special abilities and perks',
    access: 'anyone',
    answers: ListedOptions.page,
  })
  options(@Who() caller: Caller, @Query() query: CatalogParams): Promise<Page<ListedOptionView>> {
    return this.catalog.options(caller, query);
  }

  @Operation({
    id: 'powers',
    route: 'GET /v1/powers',
    section: 'Effects',
    summary: 'List the spells, miracles and other powers',
    access: 'anyone',
    answers: ListedPowers.page,
  })
  powers(@Who() caller: Caller, @Query() query: CatalogParams): Promise<Page<ListedPowerView>> {
    return this.catalog.powers(caller, query);
  }

  @Operation({
    id: 'effects',
    route: 'GET /v1/effects',
    section: 'Effects',
    summary: 'List the effects that can be given by name',
    access: 'anyone',
    answers: ListedEffects.page,
  })
  effects(@Who() caller: Caller, @Query() query: CatalogParams): Promise<Page<ListedEffectView>> {
    return this.catalog.effects(caller, query);
  }

  @Operation({
    id: 'gear',
    route: 'GET /v1/gear',
    section: 'Characters',
    summary: 'List the weapons, armor and other gear',
    access: 'anyone',
    answers: GearList.page,
  })
  gear(@Who() caller: Caller, @Query() query: CatalogParams): Promise<Page<GearView>> {
    return this.catalog.gear(caller, query);
  }

  @Operation({
    id: 'traits',
    route: 'GET /v1/characters/{id}/traits',
    section: 'Characters',
    summary: 'List what a character can roll',
    description: 'Those on its sheet come first. This list gives 200 at a time by default.',
    access: 'member',
    answers: RatedTraits.page,
    params: CHARACTER_ID,
  })
  traits(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query() query: SearchParams,
  ): Promise<Page<RatedTraitView>> {
    return this.catalog.traits(caller, id, query);
  }
}
