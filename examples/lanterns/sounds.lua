-- The sound effects. The chimes keep to the five notes of `night.song`, so they never clash with it.

local NOTES = { 523.25, 587.33, 659.26, 783.99, 880, 1046.5 }
local BELL = Sound.new(NOTES[1], 0.9, "sine", 0.25)
local SECONDS_BETWEEN_NOTES = 0.09

local sounds = {
  STEP = Sound.STEP:with_volume(0.12),
  PUSH = Sound.new(260, 0.14, "noise", 0.2):with_slide(140),
  BUMP = Sound.new(90, 0.08, "triangle", 0.25),
  UNDO = Sound.new(330, 0.08, "triangle", 0.18):with_slide(495),
}

---@param ctx Context
---@param count integer How many notes of the rising scale to play.
function sounds.chime(ctx, count)
  for n = 1, math.min(count, #NOTES) do
    ctx:play(BELL:with_frequency(NOTES[n]):with_delay((n - 1) * SECONDS_BETWEEN_NOTES))
  end
end

return sounds
