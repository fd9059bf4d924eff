// three.js's ArcballControls, as a program plug-in.
import { REVISION, Scene } from 'three';
import { ArcballControls } from 'three/addons/controls/ArcballControls.js';
import { serve } from './support/plugin.mjs';
import { ThreePage } from './support/three.mjs';

/** @import { Vector3 } from 'three' */

const parameters = [
  { key: 'rotate_speed', min: 0, max: 10, help: 'At 1, the ball stays under the pointer.' },
  { key: 'radius_factor', min: 0.05, max: 3, help: "The ball's share of the shorter side." },
  { key: 'scale_factor', min: 1, max: 2, help: 'How far a notch zooms.' },
  { key: 'enable_animations', help: 'Spin on after a quick release.' },
  { key: 'damping_factor', min: 1, max: 100, help: 'How fast the spin slows, in rad/s².' },
  { key: 'cursor_zoom', help: 'Zoom toward the pointer.' },
  { key: 'min_distance', min: 0, max: 100, help: 'The nearest that the eye gets to the target.' },
];

const summary = `The real ArcballControls of three.js r${REVISION}.`;
serve({ name: 'real-three-arcball', summary, parameters }, (start) => {
  const page = new ThreePage(start, start.pose.up);
  const scene = new Scene();
  const controls = new ArcballControls(page.camera, page.canvas, scene);
  // They animate themselves, and need no update in a frame. Their typings leave out `target`.
  page.place(/** @type {ArcballControls & {target: Vector3}} */ (controls));
  // They read the ball's matrix, which a renderer keeps up to date.
  scene.updateMatrixWorld();
  page.addEventListener('frame', () => scene.updateMatrixWorld());
  // `controls.target` stays behind in a pan. The ball, which is all that the scene holds, does not.
  const driver = page.driver(controls, () => scene.children[0].position);
  return {
    ...driver,
    configure(settings) {
      driver.configure(settings);
      controls.setTbRadius(controls.radiusFactor);
    },
  };
});
