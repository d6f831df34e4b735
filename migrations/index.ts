import { FirstTables1798156800000 } from './1798156800000-first-tables';

export const MIGRATIONS = [FirstTables1798156800000];
