---@meta
-- Glyphic's API, for an editor with lua-language-server. No game runs this file.

---@alias Color ColorName|string|integer
---@alias Words string|number|boolean|Text
---@alias PointLike {x: number, y: number}|number[]
---@alias Vec3Like PointLike|Vec3
---@alias SizeLike {width: number, height: number}|number[]
---@alias RectLike Rect|SizeLike
---@alias Span number[]
---@alias CellLike Cell|Color|Color[]
---@alias StyleLike Style|Color|Color[]
---@alias ActionLike Action|Key|(Action|Key)[]
---@alias TileRule string|table<any, boolean|integer>|(fun(tile: any): boolean|integer)
---@alias Event "added"|"tick"|"focus-in"|"focus-out"|"hold-start"|"hold-end"
---@alias Sides {left: boolean, right: boolean, top: boolean, bottom: boolean}
---@alias Spark {position: Point, cell: Cell}
---@alias StageHit {element: Element, offset: Point, cell: Cell}
---@alias Touch {at: Point, first: Cell, second: Cell}
---@alias RayHit {tile: Point, position: Vec3, normal: Vec3, distance: number}
---@alias Pixel {depth: number, wall: integer, color: Color}
---@alias Edge {from: Vec3, to: Vec3, color: Color}

---@class Materials
---@field wall? fun(material: string, wall: Wall)
---@field ground? fun(material: string, spot: Spot): CellLike, Color?, Color?
---@field backdrop? fun(wall: Wall)

---@class Point
---@field x number
---@field y number
---@operator add(PointLike|number): Point
---@operator sub(PointLike|number): Point
---@operator mul(PointLike|number): Point
---@operator div(PointLike|number): Point
---@operator idiv(PointLike|number): Point
---@operator unm: Point

---@class Vec3
---@field x number
---@field y number
---@field z number
---@operator add(Vec3Like|number): Vec3
---@operator sub(Vec3Like|number): Vec3
---@operator mul(Vec3Like|number): Vec3
---@operator div(Vec3Like|number): Vec3
---@operator unm: Vec3

---@class Affine3
---@operator mul(Affine3): Affine3

---@class Size
---@field width integer
---@field height integer

---@class Rect
---@field x integer
---@field y integer
---@field width integer
---@field height integer

---@class Body
---@field position Point
---@field velocity Point
---@field [string] any

---A place or a vector that keeps its fractions.
---@param x number
---@param y number
---@return Point
function vec2(x, y) end

---A place or a vector in a world, where z points up.
---@param x number
---@param y number
---@param z number
---@return Vec3
function vec3(x, y, z) end

raycast = {}
solid = {}
wire = {}

