#!lua name=accounts

-- Applies packed incidents to the hash KEYS[1], and ranks the short score in the sorted set KEYS[2].
-- Scores are kept by forward decay, as of one fixed time, so an update is an addition in any order.
-- Arguments: the incidents, both rates, that time, a major incident's hours, and how many to rank (0 for all).
redis.register_function('ingest', function(keys, args)
  local packed, unpack_struct, pack_struct, exp = args[1], struct.unpack, struct.pack, math.exp
  local short_rate, long_rate, epoch = tonumber(args[2]), tonumber(args[3]), tonumber(args[4])
  local major_hours, ranked = tonumber(args[5]), tonumber(args[6])

  local ids, times, lengths, count, at = {}, {}, {}, 0, 1
  while at <= #packed do
    count = count + 1
    times[count], lengths[count], ids[count], at = unpack_struct('<ddBc0', packed, at)
  end

  local lowest = ranked > 0 and redis.call('ZRANGE', keys[2], -ranked, -ranked, 'WITHSCORES')[2]
  local floor = lowest and tonumber(lowest) or 0
  local stored = redis.call('HMGET', keys[1], unpack(ids))
  local places, writes, write_count, risers = {}, {}, 0, {}
  for event = 1, count do
    local id, time, hours = ids[event], times[event], lengths[event]
    local place, state = places[id], stored[event]
    if place then
      state = writes[place]
    else
      write_count = write_count + 2
      place = write_count
      places[id], writes[place - 1] = place, id
    end
    local short, long, last, last_major = 0, 0, 0, 0
    if state then short, long, last, last_major = unpack_struct('<dddd', state) end
    local weight = 1 + hours / 3
    short = short + weight * exp(short_rate * (time - epoch))
    long = long + weight * exp(long_rate * (time - epoch))
    if time > last then last = time end
    if hours >= major_hours and time > last_major then last_major = time end
    writes[place] = pack_struct('<dddd', short, long, last, last_major)
    if short > floor then risers[id] = short end
  end
  redis.call('HSET', keys[1], unpack(writes))

  local entries, entry_count = {}, 0
  for id, short in pairs(risers) do
    entries[entry_count + 1], entries[entry_count + 2] = short, id
    entry_count = entry_count + 2
  end
  if entry_count > 0 then
    redis.call('ZADD', keys[2], unpack(entries))
    if ranked > 0 then redis.call('ZREMRANGEBYRANK', keys[2], 0, -ranked - 1) end
  end
  return count
end)
