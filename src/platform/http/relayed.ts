import { IncomingMessage } from 'node:http';
import type { FastifyRequest } from 'fastify';

/** Tells whether the service sent this request to itself on behalf of another, which has already waited in the queue. */
export const isRelayed = ({ raw }: FastifyRequest): boolean => !(raw instanceof IncomingMessage);
