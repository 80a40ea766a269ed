-- Draws a map with static sprite batches, as LÖVE games do, and prints the frame time.
--
--     love benches/love MAP.lua WIDTHxHEIGHT ZOOM NPCS FRAMES [PICTURE.png]
--
-- MAP.lua is Tiled's Lua export with the tilesets embedded. The peer gets its best case:
-- culled 32x32 chunks, and walkers that are culled, unsorted and test no collisions.

local CHUNK, WARM_UP = 32, 10
local g, ffi = love.graphics, require("ffi")

local function read(path)
  local file = assert(io.open(path, "rb"))
  local bytes = file:read("*a")
  file:close()
  return bytes
end

-- Seconds since the process started, to the kernel's 10 ms.
local function process_age()
  local start = read("/proc/self/stat"):match("%) " .. ("%S+ "):rep(19) .. "(%d+)")
  return read("/proc/uptime"):match("%S+") - start / 100
end

local function bounce(at, span)
  return span <= 0 and span / 2 or span - math.abs(at % (2 * span) - span)
end

local function cells_of(layer)
  if type(layer.data) == "table" then return function(i) return layer.data[i + 1] end end
  local data = love.data.decompress("data", "zlib", love.data.decode("string", "base64", layer.data))
  local gids = ffi.cast("uint32_t*", data:getFFIPointer())
  return function(i) return data and gids[i] end
end

local function tile_finder(map, folder)
  local known = {}
  return function(gid)
    if known[gid] then return known[gid] end
    local set
    for _, candidate in ipairs(map.tilesets) do
      if candidate.firstgid <= gid then set = candidate end
    end
    set.sheet = set.sheet or g.newImage(love.filesystem.newFileData(read(folder .. set.image), "sheet.png"))
    local id, w, h = gid - set.firstgid, set.tilewidth, set.tileheight
    local x = set.margin + id % set.columns * (w + set.spacing)
    local y = set.margin + math.floor(id / set.columns) * (h + set.spacing)
    known[gid] = { sheet = set.sheet, quad = g.newQuad(x, y, w, h, set.sheet:getDimensions()), w = w, h = h }
    return known[gid]
  end
end

-- One chunk of one layer: a batch for each sheet that it uses.
local function batch_chunk(map, cell, find, left, top)
  local size, placed, batches = map.tilewidth, {}, {}
  for y = top, math.min(top + CHUNK, map.height) - 1 do
    for x = left, math.min(left + CHUNK, map.width) - 1 do
      local gid = cell(y * map.width + x)
      if gid ~= 0 then
        local tile = find(gid % 2 ^ 28)
        placed[tile.sheet] = placed[tile.sheet] or {}
        table.insert(placed[tile.sheet], { tile, x, y, gid >= 2 ^ 31 and -1 or 1 })
      end
    end
  end
  for sheet, tiles in pairs(placed) do
    local batch = g.newSpriteBatch(sheet, #tiles, "static")
    for _, place in ipairs(tiles) do
      local tile, x, y, mirror = unpack(place)
      batch:add(tile.quad, x * size + tile.w / 2, (y + 1) * size - tile.h, 0, mirror, 1, tile.w / 2)
    end
    batches[#batches + 1] = batch
  end
  return batches
end

-- For each drawn layer, a function from chunk position to batches. Chunks are built on first sight.
local function batch_layers(map, folder)
  local find, layers = tile_finder(map, folder), {}
  for _, layer in ipairs(map.layers) do
    if layer.type == "tilelayer" and layer.visible and layer.name:lower() ~= "collision" then
      local chunks, cell = {}, cells_of(layer)
      layers[#layers + 1] = function(x, y)
        local key = y * 4096 + x
        chunks[key] = chunks[key] or batch_chunk(map, cell, find, x * CHUNK, y * CHUNK)
        return chunks[key]
      end
    end
  end
  return layers
end

function love.errorhandler(message) print(debug.traceback(message)) os.exit(1) end

function love.load(args)
  local width, height = args[2]:match("(%d+)x(%d+)")
  local zoom, count, frames = tonumber(args[3]), tonumber(args[4]), tonumber(args[5])
  g.setDefaultFilter("nearest")
  local map = assert(loadstring(read(args[1])))()
  local size, layers = map.tilewidth, batch_layers(map, args[1]:match(".*/"))

  local disc = love.image.newImageData(size, size)
  disc:mapPixel(function(x, y) return 0.86, 0.24, 0.24, (x - size / 2) ^ 2 + (y - size / 2) ^ 2 < size ^ 2 / 4 and 1 or 0 end)
  local sprites, walkers = g.newSpriteBatch(g.newImage(disc), 1024, "stream"), {}
  for i = 1, count do walkers[i] = { math.random(0, map.width - 1) * size, math.random(0, map.height - 1) * size } end

  local canvas = g.newCanvas(tonumber(width), tonumber(height))
  local w, h, times, first_frame = width / zoom, height / zoom, {}
  for frame = 0, WARM_UP + frames - 1 do
    local begun = love.timer.getTime()
    local room_x, room_y = map.width * size - w, map.height * size - h
    local left, top = bounce(math.floor(room_x / 2) + frame, room_x), bounce(math.floor(room_y / 2) + frame, room_y)
    g.setCanvas(canvas) g.clear() g.origin() g.scale(zoom) g.translate(-left, -top)
    local function chunk(pixel) return math.max(0, math.floor(pixel / size / CHUNK)) end
    for _, batches in ipairs(layers) do
      for y = chunk(top), chunk(top + h + 4 * size) do
        for x = chunk(left - 4 * size), chunk(left + w) do
          for _, batch in ipairs(batches(x, y)) do g.draw(batch) end
        end
      end
    end
    sprites:clear()
    local stride = math.floor(bounce(frame / 15, 1) * size)
    for _, walker in ipairs(walkers) do
      local x, y = walker[1] + stride, walker[2]
      if x > left - size and x < left + w and y > top - size and y < top + h then sprites:add(x, y) end
    end
    g.draw(sprites)
    g.setCanvas()
    canvas:newImageData(1, 1, 0, 0, 1, 1) -- waits for the GPU
    first_frame = first_frame or process_age()
    if frame >= WARM_UP then times[#times + 1] = (love.timer.getTime() - begun) * 1e3 end
  end

  if args[6] then
    local file = assert(io.open(args[6], "wb"))
    file:write(canvas:newImageData():encode("png"):getString())
    file:close()
  end
  table.sort(times)
  print(('{"frame_ms":{"median":%.3f,"p99":%.3f},"first_frame_ms":%.0f}'):format(
    times[math.floor(frames / 2) + 1], times[math.floor(frames * 0.99) + 1], first_frame * 1e3))
  love.event.quit()
end
