// The build puts this in the place of `phaser`, which whole is twice the size. The types are still the whole
// package's, so a part that a scene starts to use compiles without being here, and must be added.

import CONST from 'phaser-source/const.js';
import Events from 'phaser-source/core/events/index.js';
import Game from 'phaser-source/core/Game.js';
import GameObject from 'phaser-source/gameobjects/GameObject.js';
import Graphics from 'phaser-source/gameobjects/graphics/Graphics.js';
import Image from 'phaser-source/gameobjects/image/Image.js';
import TileSprite from 'phaser-source/gameobjects/tilesprite/TileSprite.js';
import RotateTo from 'phaser-source/math/angle/RotateTo.js';
import Clamp from 'phaser-source/math/Clamp.js';
import BlendModes from 'phaser-source/renderer/BlendModes.js';
import RendererEvents from 'phaser-source/renderer/events/index.js';
import TintModes from 'phaser-source/renderer/TintModes.js';
import WebGLVertexBufferLayoutWrapper from 'phaser-source/renderer/webgl/wrappers/WebGLVertexBufferLayoutWrapper.js';
import ScaleModes from 'phaser-source/scale/const/SCALE_MODE_CONST.js';
import Scene from 'phaser-source/scene/Scene.js';
import FilterMode from 'phaser-source/textures/const.js';
import Formats from 'phaser-source/tilemaps/Formats.js';
import LayerData from 'phaser-source/tilemaps/mapdata/LayerData.js';
import MapData from 'phaser-source/tilemaps/mapdata/MapData.js';
import Tile from 'phaser-source/tilemaps/Tile.js';
import Tilemap from 'phaser-source/tilemaps/Tilemap.js';
import TilemapGPULayer from 'phaser-source/tilemaps/TilemapGPULayer.js';
import Tileset from 'phaser-source/tilemaps/Tileset.js';
// Each of these registers itself: as a part of every scene, or as a method of `scene.add` or `scene.make`.
import 'phaser-source/cameras/2d/CameraManager.js';
import 'phaser-source/events/EventEmitter.js';
import 'phaser-source/gameobjects/DisplayList.js';
import 'phaser-source/gameobjects/GameObjectCreator.js';
import 'phaser-source/gameobjects/UpdateList.js';
import 'phaser-source/scene/ScenePlugin.js';
import 'phaser-source/gameobjects/graphics/GraphicsFactory.js';
import 'phaser-source/gameobjects/image/ImageCreator.js';
import 'phaser-source/gameobjects/image/ImageFactory.js';
import 'phaser-source/gameobjects/text/TextFactory.js';
import 'phaser-source/gameobjects/tilesprite/TileSpriteFactory.js';

export default {
  WEBGL: CONST.WEBGL,
  BlendModes,
  Core: { Events },
  Game,
  GameObjects: { GameObject, Graphics, Image, TileSprite },
  Math: { Angle: { RotateTo }, Clamp },
  Renderer: { Events: RendererEvents, WebGL: { Wrappers: { WebGLVertexBufferLayoutWrapper } } },
  Scale: ScaleModes,
  Scene,
  Textures: { FilterMode },
  Tilemaps: { Formats, LayerData, MapData, Tile, Tilemap, TilemapGPULayer, Tileset },
  TintModes,
};
