import { Int, Nested, Text, View } from '../shapes';

@View('Fault')
class FaultView {
  @Text('A JSON pointer to the field in the request.') pointer!: string;
  @Text('What is wrong with it, and how to fix it.') detail!: string;
}

@View('Problem')
export class ProblemView {
  @Text('Always `about:blank`: `code` tells problems apart.') type!: string;
  @Text('The name of the HTTP status.') title!: string;
  @Int('The HTTP status.') status!: number;
  @Text('A stable name for the cause.') code!: string;
  @Text('What went wrong, and how to fix it.') detail!: string;
  @Nested(() => FaultView, 'Every bad field.', { list: true }) errors!: readonly FaultView[];
}
