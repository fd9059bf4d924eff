// A Babylon.js page, with its own engine, render loop and handling of the pointer.
import { ArcRotateCamera } from '../../../cameras/bridges/node_modules/@babylonjs/core/Cameras/arcRotateCamera.js';
import { Engine } from '../../../cameras/bridges/node_modules/@babylonjs/core/Engines/engine.js';
import { Vector3 } from '../../../cameras/bridges/node_modules/@babylonjs/core/Maths/math.vector.js';
import { Scene } from '../../../cameras/bridges/node_modules/@babylonjs/core/scene.js';
import { canvas, pixelSizePx } from './viewer.mjs';

/** @import { Viewer } from './viewer.mjs' */

/**
 * @param {(nowS: number) => void} onFrame
 * @returns {Viewer}
 */
export function babylonViewer(onFrame) {
  const engine = new Engine(canvas);
  engine.setHardwareScalingLevel(pixelSizePx);
  const scene = new Scene(engine);
  let camera = new ArcRotateCamera('camera', 0, 0, 1, Vector3.Zero(), scene);
  let fovDeg = 45;
  let nowS = 0;
  engine.runRenderLoop(() => {
    // The engine has read the clock already, and its camera goes by that reading.
    nowS = nowS ? nowS + engine.getDeltaTime() / 1000 : performance.now() / 1000;
    scene.render();
    onFrame(nowS);
  });
  return {
    fit: () => engine.resize(),
    restart(pose, settings) {
      camera.dispose();
      camera = new ArcRotateCamera('camera', 0, 0, 1, new Vector3(...pose.target), scene);
      camera.setPosition(new Vector3(...pose.eye));
      camera.attachControl();
      Object.assign(camera, settings);
      fovDeg = pose.fov_deg;
    },
    pose() {
      const { m } = camera.getViewMatrix();
      const [eye, target] = [camera.position.asArray(), camera.target.asArray()];
      return { eye, target, up: [m[1], m[5], m[9]], fov_deg: fovDeg };
    },
  };
}
