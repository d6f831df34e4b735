import { createServer } from 'node:http';

// The receiver of the webhook benchmark. It takes every message, and a GET tells how many have come.

let messages = 0;

createServer((request, response) => {
  if (request.method === 'GET') response.end(String(messages));
  else
    request.resume().on('end', () => {
      messages++;
      response.writeHead(204).end();
    });
}).listen(Number(process.env.PORT), '127.0.0.1');
