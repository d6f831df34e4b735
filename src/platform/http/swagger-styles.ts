/** Added to Swagger UI's own style sheet. The classes without its prefix are those of `src/web/home`. */
export const SWAGGER_STYLES = `
  .swagger-ui .topbar, .swagger-ui .schemes-server-container { display: none !important }
  .swagger-ui .info { margin: 24px 0 }
  .swagger-ui .info li { line-height: 1.7 }
  .swagger-ui .info .renderedMarkdown code { padding: 1px 4px }
  .swagger-ui .scheme-container { padding: 12px 0; margin: 0 }
  .swagger-ui .scheme-container .schemes { justify-content: flex-end; align-items: center }
  .swagger-ui .scheme-container .schemes .auth-wrapper { flex: none }
  .swagger-ui .microlight code { white-space: pre-wrap !important; word-break: break-word !important; hyphens: manual }
  .swagger-ui .body-param__text { min-height: 180px }
  .swagger-ui .execute, .tour-note { scroll-margin-bottom: 64px }

  .back-to-tour { position: fixed; right: 16px; bottom: 12px; z-index: 10; padding: 10px 14px; border: 1px solid #fff6;
    border-radius: 20px; background: #3b4151; color: white; font: bold 14px sans-serif; cursor: pointer }
  .swagger-ui select.earlier-keys { max-width: 100% }
  .swagger-ui .tour-note { margin-bottom: 16px; padding: 12px 14px; border-left: 4px solid #c8372d; border-radius: 4px;
    background: #fffdf9; color: #221e1a; font: 15px/1.45 sans-serif; overflow-wrap: anywhere }
  .dark-mode .swagger-ui .tour-note { background: #141715; color: #eeeae1 }
  .swagger-ui .tour-note p { margin: 0 }
  .swagger-ui .tour-note p + * { margin-top: 10px }
  .swagger-ui .tour-note .btn { padding: 10px 16px; border: 0; background: #c8372d !important; color: white !important }
  .swagger-ui .chart { margin: 0 0 12px }
  .swagger-ui .chart img { display: block; width: 100%; max-width: 760px; margin-bottom: 6px; border-radius: 4px }
  .swagger-ui .chart a { color: inherit }

  @media (max-width: 640px) {
    .swagger-ui .wrapper { padding: 0 8px }
    .swagger-ui .information-container { padding: 0 16px }
    .swagger-ui .info ol { padding-left: 22px }
    .swagger-ui .info .title { font-size: 28px }
    .swagger-ui .opblock-tag { flex-wrap: wrap; font-size: 20px }
    .swagger-ui .opblock-tag small { flex: 0 0 100%; order: 1; padding: 0 }
    .swagger-ui .opblock-tag .expand-operation { margin-left: auto }
    .swagger-ui .opblock .opblock-summary-method { min-width: 58px; font-size: 12px }
    .swagger-ui .opblock .opblock-summary-path-description-wrapper { flex-wrap: wrap; min-width: 0; padding: 0 6px }
    .swagger-ui .opblock .opblock-summary-path { max-width: 100%; font-size: 13px }
    .swagger-ui .opblock .opblock-summary-description { flex-basis: 100% }
    .swagger-ui .opblock-summary .view-line-link { display: none }
    .swagger-ui .opblock .opblock-section-header { flex-wrap: wrap; gap: 6px }
    .swagger-ui :is(.opblock .opblock-section-header, .opblock-description-wrapper, .table-container, .responses-inner,
      .execute-wrapper, .btn-group) { padding: 10px }
    .swagger-ui .btn-group .btn { padding-inline: 0 }

    /* A row's cells go one under another, each at the full width. */
    .swagger-ui :is(table.parameters, table.responses-table),
    .swagger-ui :is(table.parameters, table.responses-table) > tbody,
    .swagger-ui :is(table.parameters, table.responses-table) > tbody > tr,
    .swagger-ui :is(table.parameters, table.responses-table) > tbody > tr > td {
      display: block; width: 100%; min-width: 0 !important; max-width: none !important; margin: 0 }
    .swagger-ui :is(table.parameters, table.responses-table) > thead, .swagger-ui td.response-col_links { display: none !important }
    .swagger-ui :is(table.parameters, table.responses-table) > tbody > tr > td + td { padding-top: 0 }
    .swagger-ui .parameters-col_name > div { display: inline-block; margin-right: 8px; padding: 0 }
    .swagger-ui .parameters-col_description p { margin: 4px 0 }
    .swagger-ui :is(.model-box, .headers-wrapper) { display: block; max-width: 100%; overflow-x: auto }
    .swagger-ui :is(.renderedMarkdown, .microlight, .headerline) { overflow-wrap: anywhere }
    .swagger-ui :is(.examples-select, .response-controls, .response-control-examples, .response-control-media-type) {
      display: block; max-width: 100% }

    /* A phone zooms in on a field whose text is smaller than this. */
    .swagger-ui :is(input[type], select, textarea) { min-width: 0 !important; max-width: 100% !important; font-size: 16px }
    .swagger-ui :is(.parameters input[type=text], .examples-select select, .auth-container input[type]) { width: 100% }
    .swagger-ui .json-schema-form-item { display: flex }
    .swagger-ui .dialog-ux .modal-ux { width: calc(100% - 16px); min-width: 0 }
    .swagger-ui .dialog-ux .modal-ux-content { padding: 8px 0 }
  }
`;
