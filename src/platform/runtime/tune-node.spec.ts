import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
import { bindWithoutAccessor } from './tune-node';

describe.each([
  ['Node’s bind', (resource, ...args) => resource.bind(...args)],
  ['its replacement', (resource, ...args) => bindWithoutAccessor.call(resource, ...args)],
])('%s', (_name, bind) => {
  const storage = new AsyncLocalStorage();
  const resource = storage.run('request', () => new AsyncResource('test'));
  function work(...args) {
    return { self: this, args, store: storage.getStore() };
  }

  it('runs the function in the resource’s context, with the caller’s `this` and arguments', () => {
    expect(bind(resource, work).call('caller', 1, 2)).toEqual({
      self: 'caller',
      args: [1, 2],
      store: 'request',
    });
  });

  it('prefers a `this` that was given', () => {
    expect(bind(resource, work, 'given').call('caller').self).toBe('given');
  });
});
