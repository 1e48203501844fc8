-- A room: everyone who joins gets a walker. Try `glyphic serve` on it, and connect twice.

options = Options.new("Meadow"):with_players(8):with_size(60, 20):with_touch_stick()

local walkers = {}

function joined(ctx)
  local visits = ctx:store_shared("visits", function(count) return (count or 0) + 1 end)
  walkers[ctx:player()] = { name = ctx:player_name(), visit = visits, at = vec2(30, 2 + visits % 16) }
end

function update_player(ctx)
  local walker = walkers[ctx:player()]
  walker.at = walker.at + ctx:direction() * 12 * DT
end

function left(ctx)
  walkers[ctx:player()] = nil
end

function draw(frame)
  frame:clear("#103018")
  for player, walker in pairs(walkers) do
    frame:print(walker.at, "@ " .. walker.name, player == frame:player() and "yellow" or "white")
  end
  frame:print(1, 0, "You are visitor " .. walkers[frame:player()].visit, "light-green")
end
