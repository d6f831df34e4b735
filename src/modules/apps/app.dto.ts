import { listOf } from '../../platform/http/pagination';
import { Input, Name, Text, View } from '../../platform/shapes';

@Input('NewAppInput')
export class NewAppInput {
  @Name('What the operator knows it by.') name!: string;
}

@View('App')
export class AppView {
  @Text('Its id.') id!: string;
  @Text('What the operator knows it by.') name!: string;
}

@View('AppWithKey')
export class AppWithKeyView extends AppView {
  @Text('Its key. It is shown once: a repeated request gets null.', { nullable: true }) key!: string | null;
}

export const Apps = listOf('App', AppView);
