import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { Controller, Get, StreamableFile } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { PACKAGE_ROOT } from '../../platform/runtime/version';

const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

function built(name: string, extension: keyof typeof TYPES): StreamableFile {
  const file = createReadStream(join(PACKAGE_ROOT, 'dist', 'web', `${name}.${extension}`));
  return new StreamableFile(file, { type: `${TYPES[extension]}; charset=utf-8` });
}

@Controller()
@ApiExcludeController()
export class PagesController {
  @Get()
  home(): StreamableFile {
    return built('home', 'html');
  }

  @Get('docs-tour.js')
  tour(): StreamableFile {
    return built('tour', 'js');
  }

  @Get('graphiql')
  graphiql(): StreamableFile {
    return built('graphiql', 'html');
  }

  @Get('graphiql/app.js')
  graphiqlScript(): StreamableFile {
    return built('graphiql', 'js');
  }

  @Get('graphiql/app.css')
  graphiqlStyles(): StreamableFile {
    return built('graphiql', 'css');
  }
}
