import type { McpTool } from './tool';
import { awardTool, passTimeTool, recentLogTool } from './campaign';
import { addCharacterTool, changeCharacterTool, showCharactersTool } from './characters';
import { oddsTool, rollTool } from './dice';
import { attackTool, fightActionTool, runFightTool, showFightTool } from './fights';
import { lookUpTool } from './look-up';
import { castTool, harmTool, healTool } from './wounds-and-powers';

/** An assistant reads this whole list in every conversation, so a test holds it under 6,000 tokens. */
export const TOOLS: readonly McpTool[] = [
  showCharactersTool,
  showFightTool,
  recentLogTool,
  lookUpTool,
  oddsTool,
  rollTool,
  addCharacterTool,
  changeCharacterTool,
  runFightTool,
  attackTool,
  castTool,
  fightActionTool,
  harmTool,
  healTool,
  passTimeTool,
  awardTool,
];
