import { All, Controller, Req, Res } from '@nestjs/common';
import { HttpAdapterHost, ModuleRef } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { presentedBy } from '../../platform/auth/auth.guard';
import { Authenticator } from '../../platform/auth/authenticator';
import type { Caller } from '../../platform/auth/caller';
import { keyIn } from '../../platform/auth/keys';
import { RequestGate } from '../../platform/auth/request-gate';
import { Settings } from '../../platform/config/settings';
import { Public } from '../../platform/http/operation';
import { OperationCatalog } from '../../platform/http/operation-catalog';
import { Problem } from '../../platform/problems/problem';
import { isObject } from '../../rules/kernel/objects';
import { checkOrigin } from './origin';
import { Relay } from './tools/relay';

/** Serves the Model Context Protocol over Streamable HTTP, without sessions. */
@Controller()
export class McpController {
  constructor(
    private readonly settings: Settings,
    private readonly authenticator: Authenticator,
    private readonly host: HttpAdapterHost,
    private readonly modules: ModuleRef,
  ) {}

  @All('mcp')
  @Public()
  async serve(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    checkOrigin(request.headers.origin, this.settings);
    if (request.method !== 'POST') return reply.status(405).header('allow', 'POST').send();
    // One request counts once toward the rate limit, and a batch would be many. The protocol has since dropped them.
    if (Array.isArray(request.body))
      throw new Problem(400, 'unreadable-request', 'Send one JSON-RPC message in each request, not a batch.');

    const gate = this.modules.get(RequestGate, { strict: false });
    const operations = this.modules.get(OperationCatalog, { strict: false });
    const relay = new Relay(this.host.httpAdapter.getInstance<FastifyInstance>(), operations, gate, reply);

    // A tool's routes check the key and count the request, so doing it here as well would count it twice.
    let caller: Caller | undefined;
    if (!callsTool(request)) caller = await this.admit(gate, reply);
    // The protocol's library takes some 6 MB, and most instances never need it.
    const { exchange } = await import('./exchange.js');
    const response = await exchange(request, relay, caller?.actor.role);
    // A tool has run only once the body has ended.
    const body = await response.text();
    if (!caller && !relay.wasUsed) await this.admit(gate, reply);
    if (relay.unauthorized) throw relay.unauthorized;

    const type = response.headers.get('content-type');
    if (type) void reply.type(type);
    return reply.status(response.status).send(body);
  }

  private async admit(gate: RequestGate, reply: FastifyReply): Promise<Caller> {
    await gate.admit(reply.request, reply);
    return this.authenticator.authenticate(presentedBy(reply.request), 'member', false);
  }
}

/** A call without a key does not count as one, since some routes would take it for a roll into the public log. */
const callsTool = ({ body, headers }: FastifyRequest): boolean =>
  isObject(body) && body.method === 'tools/call' && keyIn(headers.authorization) !== undefined;
