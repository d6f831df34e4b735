import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { catchError, mergeAll, type Observable, from } from 'rxjs';
import type { AuthContext } from '../auth/auth.guard';
import { callerOf, setCaller } from '../auth/caller';
import { isProblem } from '../problems/problem';
import { PublicLog } from './public-log';

/**
 * Lets an instance follow a public log that has been cleared. A request without a key that finds its log or its entry
 * missing has changed nothing, so it is tried once more if the log has a new id.
 */
@Injectable()
export class PublicLogInterceptor implements NestInterceptor {
  constructor(private readonly publicLog: PublicLog) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const caller = callerOf(context);
    if (!caller || caller.credentials) return next.handle();

    const retry = async (error: unknown): Promise<Observable<unknown>> => {
      if (!isProblem(error) || ![401, 404].includes(error.status)) throw error;
      const moved = { ...caller, campaignId: await this.publicLog.currentId() };
      if (moved.campaignId === caller.campaignId) throw error;
      setCaller(context, moved);
      if (context.getType() !== 'http') context.getArgByIndex<AuthContext>(2).caller = moved;
      return next.handle();
    };
    return next.handle().pipe(catchError((error) => from(retry(error)).pipe(mergeAll())));
  }
}
