import type { Member } from '../../rules/kernel/campaign';
import { type Problem, unauthorized } from '../problems/problem';

export interface Identity {
  readonly actor: Member;
  readonly via?: string;
}

export const wrongKey = (): Problem =>
  unauthorized(
    'wrong-key',
    'This key is not valid. It may be mistyped or replaced, or its member or campaign may be gone.',
  );
