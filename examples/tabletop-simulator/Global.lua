-- Passes each line of chat that begins with "!" to relay.py, and shows each player his own news.
-- Paste this into the Global script of a game. doc/reference/programming/tabletop-simulator.md tells more.
local RELAY = "http://127.0.0.1:18150/"

-- By a player's colour, his seat: the roster's first side, its second, or the umpire.
local SEATS = { Blue = "0", Red = "1", Black = "umpire" }

local function tell(colour, text)
    -- The chat would take square brackets for markup.
    local plain = text:gsub("%[", "("):gsub("%]", ")"):gsub("\t", "   ")
    if Player[colour].seated then printToColor(plain, colour, { 1, 1, 1 }) end
end

local function deliver(answer)
    for to, text in answer:gmatch("([^\t\n]+)\t([^\n]*)") do
        for colour, seat in pairs(SEATS) do
            if seat == to then tell(colour, text) end
        end
    end
end

function onChat(message, sender)
    local colour = sender.color
    if message:sub(1, 1) ~= "!" or not SEATS[colour] then return true end

    -- The space keeps the request from being empty, which a lone "!" would make it.
    WebRequest.put(RELAY .. SEATS[colour], message:sub(2) .. " ", function(request)
        if request.is_error then
            tell(colour, "The relay did not answer: " .. request.error)
        elseif request.response_code ~= 200 then
            tell(colour, "The relay refused that request, with status " .. request.response_code)
        else
            deliver(request.text)
        end
    end)
    -- An order is secret, so it stays out of the chat.
    return false
end
