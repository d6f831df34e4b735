import 'reflect-metadata';
import { Body, Controller, Get, type INestApplication, Module, Query, type Type } from '@nestjs/common';
import { Args, ArgsType, Field, InputType, Mutation, Query as Read, Resolver } from '@nestjs/graphql';
import { Type as As } from 'class-transformer';
import { IsInt, IsOptional, IsUrl, Max, ValidateBy, ValidateNested } from 'class-validator';
import request from 'supertest';
import { ApiModule } from './api.module';
import { createApp } from './create-app';
import { AppKeys } from './platform/auth/app-keys';
import { Database } from './platform/database/database';
import { Authenticator } from './platform/auth/authenticator';
import { type Caller, Who } from './platform/auth/caller';
import { readSettings, Settings } from './platform/config/settings';
import { Operation, Public } from './platform/http/operation';
import { log } from './platform/runtime/log';
import { Input, Int, JsonScalar, Nested, Text } from './platform/shapes';

// The real module looks for package.json from where the build puts it.
jest.mock('./platform/runtime/package', () => ({ VERSION: '0.0.0' }));

const url = 'https://example.com/hook';

const IsFree = () =>
  ValidateBy(
    { name: 'isFree', async: true, validator: { validate: (name) => Promise.resolve(name !== 'taken') } },
    { message: 'Another hook has that name.' },
  );

class Retry {
  @Max(5) @IsInt() times!: number;
}

/** This class has none of the project's decorators. */
@InputType()
class PlainInput {
  @Field(() => JsonScalar) @IsUrl() url!: string;
  @Field({ nullable: true }) @IsOptional() @IsFree() name?: string;
  @IsOptional() @ValidateNested() @As(() => Retry) retries?: Retry[];
}

@ArgsType()
class PlainParams {
  @Field() @As(() => Number) @Max(5) times!: number;
}

@Input('MixedInput')
class MixedInput {
  @IsOptional() @Text('`@IsOptional` is written first.') before?: string;
  @Int('`@IsOptional` is written last.') @IsOptional() after?: number;
  @Text('Both kinds of decorator check it.', { optional: true }) @IsUrl() both?: string;
  @Nested(() => PlainInput, 'Its class is plain.', { optional: true }) hook?: PlainInput;
  @Field() @IsUrl() url!: string;
}

const Route = (id: string, method: 'GET' | 'POST' = 'POST') =>
  Operation({
    id,
    route: `${method} /${id}`,
    section: 'Dice',
    summary: id,
    access: 'anyone',
    file: [],
    versioned: id === 'conditions',
  });

@Controller()
class EchoController {
  @Route('plain') plain(@Body() input: PlainInput) {
    return input;
  }
  @Route('mixed') mixed(@Body() input: MixedInput) {
    return input;
  }
  @Route('count', 'GET') count(@Query() params: PlainParams) {
    return params;
  }
  @Route('conditions') conditions(@Who() { idempotency, ifVersion }: Caller) {
    return { key: idempotency?.key, ifVersion };
  }
  @Get('open') @Public() open() {
    return {};
  }
}

@Resolver()
class EchoResolver {
  @Mutation(() => JsonScalar) plain(@Args('input') input: PlainInput) {
    return input;
  }
  @Mutation(() => JsonScalar) mixed(@Args('input') input: MixedInput) {
    return input;
  }
  @Read(() => JsonScalar) count(@Args() params: PlainParams) {
    return params;
  }
  @Mutation(() => JsonScalar) conditions(@Who() { idempotency, ifVersion }: Caller, @Args() _: PlainParams) {
    return { key: idempotency?.key, ifVersion };
  }
}

@Module({})
class TestModule {}

function appWith(controllers: Type[] = [], resolvers: Type[] = []) {
  const authenticator = { provide: Authenticator, useValue: { authenticate: () => ({ credentials: {} }) } };
  const unused = [AppKeys, Database].map((provide) => ({ provide, useValue: {} }));
  const root = {
    module: TestModule,
    global: true,
    imports: [ApiModule],
    controllers: [EchoController, ...controllers],
    providers: [
      authenticator,
      ...unused,
      { provide: Settings, useValue: readSettings({}) },
      EchoResolver,
      ...resolvers,
    ],
    exports: [AppKeys, Authenticator, Database, Settings],
  };
  return createApp(root, readSettings({}));
}

let app: INestApplication;
let http: ReturnType<typeof request>;

beforeAll(async () => {
  log.level = 'silent';
  app = await appWith();
  await app.listen(0, '127.0.0.1');
  http = request(await app.getUrl());
});
afterAll(() => app.close());

const post = async (path: string, body: object) => (await http.post(path).send(body)).body;
const graphql = (query: string) => post('/graphql', { query });

describe('a class with only class-validator’s decorators', () => {
  it('is refused in the usual problem format', async () => {
    const { status, type, body } = await http.post('/plain').send({ url: 42 });

    expect([status, type, body.code]).toEqual([422, 'application/problem+json', 'invalid-request']);
    expect(body.errors).toEqual([{ pointer: '/url', detail: '"url" must be a URL address.' }]);
  });

  it('is refused in the same words in GraphQL', async () => {
    const { errors } = await graphql('mutation { plain(input: { url: 42 }) }');

    expect(errors[0].extensions).toEqual({
      code: 'invalid-request',
      status: 422,
      errors: [{ pointer: '/url', detail: '"url" must be a URL address.' }],
    });
  });

  it('passes when it is valid, with or without its optional fields', async () => {
    const whole = { url, name: 'free', retries: [{ times: 2 }] };

    expect(await post('/plain', { url })).toEqual({ url });
    expect(await post('/plain', whole)).toEqual(whole);
    expect(await graphql(`mutation { plain(input: { url: "${url}" }) }`)).toEqual({
      data: { plain: { url } },
    });
  });

  it.each([
    [{}, '/url', '"url" is required.'],
    [[], '', 'The body must be a JSON object.'],
    [{ url, Name: 'a' }, '/Name', '"Name" is not a field here. Did you mean "name"?'],
    [{ url, name: 'taken' }, '/name', '"name" is not valid: Another hook has that name.'],
    [{ url, name: '\0' }, '/name', 'Text may not contain a NUL character or half of a surrogate pair.'],
    [{ url, name: { constructor: 1 } }, '', 'The body may hold no field called "constructor".'],
    [{ url, retries: [{ times: 6 }] }, '/retries/0/times', '"retries/0/times" must not be greater than 5.'],
    [{ url, retries: [{ times: 1, x: 1 }] }, '/retries/0/x', '"retries/0/x" is not a field here.'],
  ])('refuses %j at "%s"', async (body, pointer, detail) => {
    expect((await post('/plain', body)).errors).toEqual([{ pointer, detail }]);
  });

  it('is checked as a query string and as GraphQL arguments', async () => {
    const errors = [{ pointer: '/times', detail: '"times" must not be greater than 5.' }];

    expect((await http.get('/count?times=5')).body).toEqual({ times: 5 });
    expect((await http.get('/count?times=6')).body.errors).toEqual(errors);
    expect((await graphql('{ count(times: 6) }')).errors[0].extensions.errors).toEqual(errors);
  });
});

describe('a class with both kinds of decorator', () => {
  it('lets a field with @IsOptional be left out or null, in both APIs', async () => {
    expect(await post('/mixed', { url, before: null })).toEqual({ url });
    expect(await graphql(`mutation { mixed(input: { url: "${url}" }) }`)).toEqual({
      data: { mixed: { url } },
    });
  });

  it('documents such a field as optional', async () => {
    const { MixedInput: schema } = (await http.get('/openapi.json')).body.components.schemas;

    expect(schema.properties).toMatchObject({ before: { type: 'string' }, after: { type: 'integer' } });
    expect(schema.required).toBeUndefined();
  });

  it('reports each bad field once', async () => {
    const { errors } = await post('/mixed', { before: 1, after: 'x', both: 'x', hook: { url: 1 }, url: 1 });

    expect(errors.map(({ detail }: { detail: string }) => detail)).toEqual([
      '"before" must be text, in quotes.',
      '"after" must be a whole number.',
      '"both" must be a URL address.',
      '"hook/url" must be a URL address.',
      '"url" must be a URL address.',
    ]);
  });
});

describe('the conditions of a write', () => {
  it('reach its handler from headers', async () => {
    const { body } = await http.post('/conditions').set({ 'Idempotency-Key': '"k"', 'If-Match': '"3"' });

    expect(body).toEqual({ key: 'k', ifVersion: 3 });
  });

  it('reach each mutation of a request from its own arguments', async () => {
    const { data } = await graphql(
      'mutation { a: conditions(times: 1, idempotencyKey: "k") b: conditions(times: 1, ifVersion: 3) }',
    );

    expect(data).toEqual({ a: { key: 'k' }, b: { ifVersion: 3 } });
  });

  it('are ignored on a read', async () => {
    await http.get('/count?times=1').set({ 'If-Match': 'nonsense' }).expect(200);
  });
});

describe('the start', () => {
  it('stops at a route that declares no access', async () => {
    @Controller()
    class SecretsController {
      @Get('secrets') list() {
        return [];
      }
    }

    await expect(appWith([SecretsController])).rejects.toThrow(
      'The route SecretsController.list declares no access.',
    );
  });

  it('stops at a GraphQL field that has no route to take its access from', async () => {
    @Resolver()
    class SecretsResolver {
      @Read(() => String, { description: 'It needs no summary from a route.' }) secrets() {
        return '';
      }
    }

    await expect(appWith([], [SecretsResolver])).rejects.toThrow(
      'The GraphQL field secrets declares no access.',
    );
  });

  it('stops at two operations with one id', async () => {
    @Controller()
    class CopyController {
      @Route('plain', 'GET') copy() {
        return {};
      }
    }

    await expect(appWith([CopyController])).rejects.toThrow('Two operations are called plain.');
  });

  it('goes on past a @Public() route', () => http.get('/open').expect(200));
});
