import { Injectable } from '@nestjs/common';
import { FairQueue } from '../../platform/fairness/fair-queue';

/** A campaign's exports and event streams read and format their entries one step at a time, on one connection. */
@Injectable()
export class StreamQueue extends FairQueue {}
