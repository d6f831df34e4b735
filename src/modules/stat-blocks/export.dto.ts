import { OneOf, Params, Text, View } from '../../platform/shapes';

const EXPORT_FORMATS = ['text', 'stat-block', 'markdown', 'json'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

@Params()
export class ExportParams {
  @OneOf(
    EXPORT_FORMATS,
    'Only `json`, the default, keeps everything. `text` and `stat-block` are the same.',
    { optional: true },
  )
  format?: ExportFormat;
}

@View('CharacterExport', 'A file that an import reads.')
export class ExportView {
  @Text('Its media type.') mediaType!: string;
  @Text('A name to save it under.') filename!: string;
  @Text('The file itself.') content!: string;
}
