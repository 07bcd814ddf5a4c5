-- Stands in for Tabletop Simulator, with as much of its API as Global.lua uses. Each line of input
-- is a colour and what that player types. Each line of output is a colour and what he sees.
--
-- usage: simulator.lua GLOBAL_LUA PORT [EMPTY_SEAT]
local script, port, empty = ...

Player = setmetatable({}, { __index = function(_, colour) return { seated = colour ~= empty } end })

function printToColor(text, colour, tint)
    assert(type(text) == "string" and Player[colour].seated and #tint == 3)
    print(colour .. " " .. text)
end

-- The real one calls back later, after onChat has returned.
local waiting = {}
WebRequest = {}

function WebRequest.put(url, data, callback)
    local path = assert(url:match("^http://127%.0%.0%.1:18150(/%w+)$"))
    local body = os.tmpname()
    local file = assert(io.open(body, "wb"))
    file:write(data)
    file:close()
    local curl = io.popen(("curl -sS --noproxy '*' -X PUT --data-binary @%s -w '%%{http_code}' "
        .. "http://127.0.0.1:%s%s 2>&1"):format(body, port, path))
    local text, code = curl:read("*a"):match("^(.*)(%d%d%d)$")
    curl:close()
    os.remove(body)
    local request = { is_error = code == "000", error = "no connection", text = text }
    request.response_code = tonumber(code)
    table.insert(waiting, function() callback(request) end)
end

dofile(script)
for line in io.lines() do
    local colour, message = line:match("^(%a+) (.*)$")
    if onChat(message, { color = colour }) ~= false then print("All " .. message) end
    while #waiting > 0 do table.remove(waiting, 1)() end
end
