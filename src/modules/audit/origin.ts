import { createParamDecorator, type ExecutionContext, Injectable, type PipeTransform } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { AuthContext } from '../../platform/auth/auth.guard';
import { Settings } from '../../platform/config/settings';
import { requestedOrigin } from '../../platform/http/origins';

const RequestedOrigin = createParamDecorator((_data: unknown, context: ExecutionContext): string =>
  requestedOrigin(
    context.getType() === 'http'
      ? context.getArgByIndex<FastifyRequest>(0).raw
      : context.getArgByIndex<AuthContext>(2).presented.request,
  ),
);

/** A parameter's decorator cannot be given the settings, but its pipe can. */
@Injectable()
class PublicUrlPipe implements PipeTransform<string, string> {
  constructor(private readonly settings: Settings) {}

  transform(requested: string): string {
    return this.settings.publicUrl ?? requested;
  }
}

/** What a link to the service starts with: `PUBLIC_URL`, or else the origin that the caller asked for. */
export const Origin = (): ParameterDecorator => RequestedOrigin(PublicUrlPipe);
