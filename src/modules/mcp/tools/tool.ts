import type { ToolAnnotations } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { isObject } from '../../../rules/kernel/objects';
import type { Relay } from './relay';

/** Every write is logged as a new entry, so none is idempotent. Nothing reaches beyond the campaign. */
const ANNOTATIONS = {
  reads: { readOnlyHint: true, openWorldHint: false },
  plays: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  overrules: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
} satisfies Record<string, ToolAnnotations>;

interface ToolSpec<Input extends z.ZodType> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** Who is shown the tool. Its routes decide who may use it. */
  readonly access: 'member' | 'player' | 'gm';
  /** A tool `overrules` if it can overwrite or end something outside the course of play. */
  readonly effect: keyof typeof ANNOTATIONS;
  /** A loose object passes its other fields on to the route, which refuses those that it does not know. */
  readonly input: Input;
  /** It makes one write at most, so that a refusal leaves nothing half done. */
  readonly run: (input: z.output<Input>, relay: Relay) => Promise<string>;
}

export interface McpTool {
  readonly name: string;
  readonly access: ToolSpec<z.ZodType>['access'];
  readonly config: {
    title: string;
    description: string;
    inputSchema: z.ZodType;
    annotations: ToolAnnotations;
  };
  readonly run: (input: unknown, relay: Relay) => Promise<string>;
}

/** Assistants often send null for what they mean to leave out. */
const withoutNulls = (input: unknown): unknown =>
  isObject(input) ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)) : input;

export function defineTool<Input extends z.ZodType>(spec: ToolSpec<Input>): McpTool {
  const { name, title, description, access, effect, input, run } = spec;
  const inputSchema = z.preprocess(withoutNulls, input);
  return {
    name,
    access,
    config: { title, description, inputSchema, annotations: ANNOTATIONS[effect] },
    run: run as McpTool['run'],
  };
}
