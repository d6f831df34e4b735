import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyReply } from 'fastify';
import { map, type Observable } from 'rxjs';
import { headerOf, varyBy } from '../../platform/http/headers';
import { type OperationInfo, OperationMetadata } from '../../platform/http/operation';
import { prefersMinimal } from '../../platform/http/prefer';
import { MINIMAL_FORMS } from './forms';

/**
 * Shortens a route's answer under `Prefer: return=minimal`. The ledger keeps the full answer for an `Idempotency-Key`,
 * so a repeat gets whichever form it asks for.
 */
@Injectable()
export class MinimalInterceptor implements NestInterceptor {
  constructor(private readonly reflector: Reflector) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    if (context.getType() !== 'http') return next.handle();
    const operation = this.reflector.get<OperationInfo | undefined>(
      OperationMetadata.KEY,
      context.getHandler(),
    );
    const form = MINIMAL_FORMS.get(operation?.answers);
    if (!form) return next.handle();

    const reply = context.switchToHttp().getResponse<FastifyReply>();
    varyBy(reply, 'Prefer');
    if (!prefersMinimal(headerOf(reply.request, 'prefer'))) return next.handle();
    return next.handle().pipe(
      map((full) => {
        const short = form.shorten(full as never);
        void reply.header('preference-applied', 'return=minimal');
        return short;
      }),
    );
  }
}
