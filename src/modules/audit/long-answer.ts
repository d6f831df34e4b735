import type { ServerResponse } from 'node:http';
import { StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type AnswerPart, PacedStream } from './paced-stream';

type AnswerParts = AsyncIterable<AnswerPart>;

/** Answers with a stream. `open` is given a signal that aborts when the answer is over, whichever side ended it. */
export async function longAnswer(
  { raw }: FastifyReply,
  headers: { type: string; disposition?: string },
  open: (over: AbortSignal) => AnswerParts | Promise<AnswerParts>,
): Promise<StreamableFile> {
  const over = closeSignal(raw);
  return new StreamableFile(new PacedStream(await open(over), raw, over), headers);
}

function closeSignal(response: ServerResponse): AbortSignal {
  const over = new AbortController();
  const { socket } = response.req;
  const end = (): void => {
    socket.off('close', end);
    over.abort();
  };
  if (response.destroyed || socket.destroyed) end();
  else {
    response.once('close', end);
    // A pipelined request's answer is not told when the connection closes.
    socket.once('close', end);
  }
  return over.signal;
}
