-- Lays the reference world, and holds the player at its viewpoint.
-- The camera starts to turn once a file called "turn" appears in the world's folder.

local file = assert(io.open(minetest.get_modpath("reference") .. "/world.json"))
local world = minetest.parse_json(file:read("*a"))
file:close()

local EYE_HEIGHT = 1.6 -- A little under Blockyard's, so that the feet are never in the ground.
local MARGIN = 80 -- Past the viewing range, so that no map is generated during the measuring.
-- A node is centred on its coordinates here, and starts at them in Blockyard.
local FEET = vector.new(world.eye[1], world.eye[2] - EYE_HEIGHT, world.eye[3]):subtract(0.5)

for kind in pairs(world.colors) do
	minetest.register_node("reference:" .. kind:lower(), {
		tiles = {"reference_" .. kind:lower() .. ".png"},
	})
end

local function lay_blocks(player)
	local mapblocks = {}
	for _, block in ipairs(world.blocks) do
		local cell = vector.new(block[1], block[2], block[3])
		minetest.set_node(cell, {name = "reference:" .. block[4]:lower()})
		local mapblock = vector.floor(cell / 16)
		mapblocks[minetest.hash_node_position(mapblock)] = mapblock
	end
	minetest.after(0.3, function()
		for _, mapblock in pairs(mapblocks) do
			player:send_mapblock(mapblock) -- Also those behind the player.
		end
		minetest.log("action", "benchmark ready")
	end)
end

minetest.register_on_joinplayer(function(player)
	minetest.set_timeofday(0.5)
	player:set_physics_override({gravity = 0})
	player:set_properties({eye_height = EYE_HEIGHT})
	local corner = vector.new(MARGIN, MARGIN, MARGIN)
	minetest.emerge_area(-corner, corner, function(_, _, remaining)
		if remaining == 0 then
			minetest.after(0, lay_blocks, player)
		end
	end)
end)

local turning_since

minetest.register_globalstep(function()
	local now = minetest.get_us_time() / 1e6
	local signal = not turning_since and io.open(minetest.get_worldpath() .. "/turn")
	if signal then
		signal:close()
		turning_since = now
	end
	local yaw = world.yaw + world.turn * (now - (turning_since or now))
	for _, player in ipairs(minetest.get_connected_players()) do
		if player:get_pos():distance(FEET) > 0.05 then -- It may have begun to fall as it joined.
			player:set_pos(FEET)
		end
		player:set_look_vertical(0)
		player:set_look_horizontal(math.rad(-yaw % 360))
	end
end)
