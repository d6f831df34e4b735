import { FirstTables1798156800000 } from './1798156800000-first-tables';
import { SecondEngine1798243200000 } from './1798243200000-second-engine';
import { FairShares1798329600000 } from './1798329600000-fair-shares';
import { RowSecurity1798416000000 } from './1798416000000-row-security';
import { Apps1798502400000 } from './1798502400000-apps';
import { Webhooks1798588800000 } from './1798588800000-webhooks';
import { Chat1798675200000 } from './1798675200000-chat';

export const MIGRATIONS = [
  FirstTables1798156800000,
  SecondEngine1798243200000,
  FairShares1798329600000,
  RowSecurity1798416000000,
  Apps1798502400000,
  Webhooks1798588800000,
  Chat1798675200000,
];
