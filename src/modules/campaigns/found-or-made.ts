import type { FastifyReply } from 'fastify';

export interface FoundOrMade<Thing> {
  readonly thing: Thing;
  readonly wasThere: boolean;
}

export function answerFound<Thing>(reply: FastifyReply, { thing, wasThere }: FoundOrMade<Thing>): Thing {
  if (wasThere) void reply.status(200);
  return thing;
}
