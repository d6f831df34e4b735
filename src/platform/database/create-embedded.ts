// Creates an empty embedded database in the folder that it is given, or prints why it could not.
import { startPglite } from './start-pglite';

startPglite(process.argv[2] ?? '')
  .then((pglite) => pglite.close())
  .catch((error: unknown) => {
    console.error((error as Error).message);
    process.exit(1);
  });
