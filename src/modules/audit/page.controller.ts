import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { PACKAGE_ROOT } from '../../platform/runtime/version';

@Controller()
@ApiExcludeController()
export class PageController {
  private html?: string;

  @Get('verify')
  async page(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    this.html ??= await readFile(join(PACKAGE_ROOT, 'dist', 'web', 'verify.html'), 'utf8');
    // The page carries its own policy, but only a header can forbid framing.
    const [policy = "default-src 'none'"] = /default-src [^"]+/.exec(this.html) ?? [];
    void reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', `${policy}; frame-ancestors 'none'`);
    return this.html;
  }
}
