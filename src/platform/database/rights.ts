import type { Sql } from './sql';

export const TO_READ = ['SELECT'];
export const TO_WRITE = ['SELECT', 'INSERT', 'UPDATE', 'DELETE'];

// The service's tables are those with the trigger that `protectTable` adds. Row security hides rows without an error,
// so a role that it applies to needs a policy that shows them all.
const LACKING = `
  SELECT relname AS "table", relowner::regrole::text AS owner, current_user AS role,
    format('CALL %s.admit_role(%L)', relnamespace::regnamespace, quote_ident(current_user)) AS remedy
  FROM pg_class t JOIN pg_trigger ON tgrelid = t.oid AND tgname = 'not_truncated_by_others'
  WHERE pg_table_is_visible(t.oid) AND (
    EXISTS (SELECT FROM unnest($1::text[]) privilege WHERE NOT has_table_privilege(t.oid, privilege))
    OR row_security_active(t.oid) AND NOT EXISTS (
      SELECT FROM pg_policy, unnest(polroles) admitted
      WHERE polrelid = t.oid AND polpermissive AND polcmd = '*' AND pg_get_expr(polqual, polrelid) = 'true'
        AND (admitted = 0 OR pg_has_role(admitted, 'USAGE'))
    )
  ) ORDER BY relname LIMIT 1`;

/** Says what an operator must do, if the role lacks one of the privileges on a table or cannot see all of its rows. */
export async function missingRight(sql: Sql, privileges: readonly string[]): Promise<string | undefined> {
  const [lack] = await sql.query<Record<'table' | 'owner' | 'role' | 'remedy', string>>(LACKING, [
    privileges,
  ]);
  return (
    lack &&
    `The role ${lack.role} may not use the table ${lack.table}, so connect as its owner, ${lack.owner}, and run: ${lack.remedy};`
  );
}
