import type { QueryRunner } from 'typeorm';

/** Takes away what other roles were granted. A role that bypasses row security was trusted on purpose, and is spared. */
export async function revokeGrants(runner: QueryRunner, relation: string): Promise<void> {
  const grantees = await runner.manager.query<{ name: string }[]>(
    `SELECT DISTINCT coalesce(quote_ident(rolname), 'PUBLIC') AS name
     FROM pg_class, aclexplode(relacl) LEFT JOIN pg_roles ON pg_roles.oid = grantee
     WHERE pg_class.oid = $1::regclass AND grantee <> relowner AND rolbypassrls IS NOT TRUE`,
    [relation],
  );
  for (const { name } of grantees) await runner.query(`REVOKE ALL ON ${relation} FROM ${name} CASCADE`);
}

/** Keeps a table from every role but its owner. A migration calls this for each table that it creates. */
export async function protectTable(runner: QueryRunner, table: string): Promise<void> {
  await runner.query(`ALTER TABLE ${table} ENABLE ROW LEVEL SECURITY`);
  // Row security alone would show a role empty tables with no error, and would still let it add triggers.
  await revokeGrants(runner, table);
  // Nor does it cover TRUNCATE, which a later blanket grant would allow again.
  await runner.query(
    `CREATE TRIGGER not_truncated_by_others BEFORE TRUNCATE ON ${table} EXECUTE FUNCTION refuse_other_roles()`,
  );
}
