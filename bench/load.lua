-- A script for wrk. Each thread sends the requests of its own file round and round.
local threads = 0

function setup(thread)
  thread:set('id', threads)
  threads = threads + 1
end

local requests, at = {}, 0

function init(args)
  local file = assert(io.open(args[1] .. '/' .. id, 'rb'))
  for text in file:read('*a'):gmatch('[^\f]+') do requests[#requests + 1] = text end
  file:close()
  -- wrk asks the first thread for one request to inspect, and does not send it.
  if id == 0 then at = -1 end
end

function request()
  at = at + 1
  return requests[(at - 1) % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"answers": %d, "microseconds": %d, "failures": %d, "p99": %f}',
    summary.requests,
    summary.duration,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout,
    latency:percentile(99) / 1000
  ))
end
