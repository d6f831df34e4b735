import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  UseInterceptors,
} from '@nestjs/common';
import { mergeMap, type Observable } from 'rxjs';
import { callerOf } from '../auth/caller';
import { Database } from '../database/database';
import { Page } from '../http/pagination';
import type { Metadata } from './metadata.field';
import { readMetadata } from './read-metadata';

interface Subject {
  readonly id: string;
  readonly campaign?: Subject;
  metadata?: Metadata;
}

@Injectable()
class MetadataInterceptor implements NestInterceptor<Subject | Page<Subject>> {
  constructor(private readonly database: Database) {}

  intercept(
    context: ExecutionContext,
    next: CallHandler<Subject | Page<Subject>>,
  ): Observable<Subject | Page<Subject>> {
    return next.handle().pipe(
      mergeMap(async (answer) => {
        const subjects = answer instanceof Page ? answer.nodes : [answer, answer.campaign ?? []].flat();
        const campaignId = callerOf(context)?.campaignId ?? '';
        const found = await readMetadata(
          this.database,
          campaignId,
          subjects.map(({ id }) => id),
        );
        subjects.forEach((subject, at) => (subject.metadata = found[at]));
        return answer;
      }),
    );
  }
}

/** Adds `metadata` to a route's answer, or to each item of its page. Views leave it out, because the rules never see it. */
export const WithMetadata = (): MethodDecorator => UseInterceptors(MetadataInterceptor);
