import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { headerOf, varyBy } from '../../platform/http/headers';
import type { OperationRoute } from '../../platform/http/operation';
import { prefersMinimal } from '../../platform/http/prefer';
import { MINIMAL_FORMS } from './forms';

/**
 * Shortens a route's answer under `Prefer: return=minimal`. The ledger keeps the full answer for an `Idempotency-Key`,
 * so a repeat gets whichever form it asks for.
 */
@Module({})
export class MinimalModule implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    const fastify = this.host.httpAdapter.getInstance<FastifyInstance>();
    // A problem is sent as text, so it never comes this way.
    fastify.addHook('preSerialization', (request, reply, full, done) => {
      const form = MINIMAL_FORMS.get((request.routeOptions.config as OperationRoute).answers);
      if (form) varyBy(reply, 'Prefer');
      const isShort = form !== undefined && prefersMinimal(headerOf(request, 'prefer'));
      const answer = isShort ? form.shorten(full as never) : full;
      if (isShort) void reply.header('preference-applied', 'return=minimal');
      done(null, answer);
    });
  }
}
