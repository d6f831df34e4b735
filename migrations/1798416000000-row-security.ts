import type { MigrationInterface, QueryRunner } from 'typeorm';
import { protectTable, revokeGrants } from './protect-table';

// They are locked in the order in which running instances lock them: a commit starts with "campaigns", and a search
// ends with "entries".
const TABLES = [
  'campaigns',
  'tags',
  'marks',
  'rulesets',
  'streams',
  'members',
  'entries',
  'characters',
  'encounters',
  'idempotency',
  'erasures',
  'instance',
  'migrations',
];

// "admit_role" runs with its caller's rights, so it works only for the tables' owner.
const ROUTINES = (schema: string): string => `
  CREATE FUNCTION refuse_other_roles() RETURNS trigger LANGUAGE plpgsql SET search_path = ${schema}, pg_temp AS $$
  BEGIN
    IF NOT row_security_active(TG_RELID) THEN RETURN NULL; END IF;
    RAISE insufficient_privilege USING MESSAGE = format('Only its owner may truncate %I.', TG_TABLE_NAME);
  END $$;

  CREATE PROCEDURE admit_role(admitted regrole) LANGUAGE plpgsql SET search_path = ${schema}, pg_temp AS $$
  DECLARE
    protected regclass;
    policy name := 'admits ' || admitted;
  BEGIN
    FOR protected IN SELECT tgrelid FROM pg_trigger WHERE tgfoid = 'refuse_other_roles'::regproc LOOP
      EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON %s TO %s', protected, admitted);
      IF NOT EXISTS (SELECT FROM pg_policy WHERE polrelid = protected AND polname = policy) THEN
        EXECUTE format('CREATE POLICY %I ON %s TO %s USING (true)', policy, protected, admitted);
      END IF;
    END LOOP;
  END $$;
`;

/** Keeps the waiting seeds and the signing key from the roles that some hosts grant every new table to. */
export class RowSecurity1798416000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(ROUTINES(runner.dataSource.driver.escape(String(await runner.getCurrentSchema()))));
    for (const table of TABLES) await protectTable(runner, table);
    await revokeGrants(runner, 'migrations_id_seq');
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.query(`ALTER TABLE ${table} DISABLE ROW LEVEL SECURITY`);
    await runner.query('DROP ROUTINE admit_role, refuse_other_roles CASCADE');
  }
}
