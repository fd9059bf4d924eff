// three.js's FlyControls, as a program plug-in. A travel presses its keys.
import { REVISION, Vector3 } from 'three';
import { FlyControls } from 'three/addons/controls/FlyControls.js';
import { serve } from './support/plugin.mjs';
import { ThreePage } from './support/three.mjs';

/** @import { Input, Settings, Vector } from './support/plugin.mjs' */

const parameters = [
  { key: 'movement_speed', min: 0, max: 100, help: 'Scene radii a second, for each held key.' },
  { key: 'roll_speed', min: 0, max: 3, help: 'Half the rad/s of a drag to the edge.' },
];

/** For right, up and forward: the key that goes that way, and the one that goes back. */
const travelKeys = [
  ['KeyD', 'KeyA'],
  ['KeyR', 'KeyF'],
  ['KeyW', 'KeyS'],
];

/** @param {Vector} direction */
function keysFor(direction) {
  return direction.flatMap((part, axis) => (part ? [travelKeys[axis][part > 0 ? 0 : 1]] : []));
}

const about = {
  name: 'real-three-fly',
  summary: `The real FlyControls of three.js r${REVISION}.`,
  takes: ['look', 'travel'],
  first_person: true,
  parameters,
};
serve(about, (start) => {
  const page = new ThreePage(start, start.pose.up);
  const { camera, loop } = page;
  const target = new Vector3(...start.pose.target);
  camera.position.set(...start.pose.eye);
  camera.lookAt(target);
  const distance = camera.position.distanceTo(target);

  const controls = new FlyControls(camera, page.canvas);
  // Otherwise they steer by a pointer that only hovers, which orbitlab does not send.
  controls.dragToLook = true;
  let radiiPerS = controls.movementSpeed;
  let factor = 1;
  page.addEventListener('frame', () => {
    controls.movementSpeed = radiiPerS * start.sceneRadius * factor;
    controls.update(page.frameS);
  });

  // They have no target, so it is carried along in front of the eye.
  const ahead = () =>
    new Vector3(0, 0, -distance).applyQuaternion(camera.quaternion).add(camera.position);
  return {
    ...page.driver(controls, ahead),
    /** @param {Settings} settings */
    configure(settings) {
      Object.assign(controls, settings);
      radiiPerS = Number(settings.movementSpeed ?? radiiPerS);
    },
    /** @param {Input} input */
    handle(input) {
      if (input.event === 'travel') {
        loop.handle({ ...input, event: 'keys', keys: keysFor(input.direction ?? [0, 0, 0]) });
        factor = input.factor ?? 1;
      } else if (input.event === 'look') {
        loop.handle({ ...input, event: 'rotate' });
      } else if (input.event === 'pan' || input.event === 'zoom') {
        // They have neither, and would look about for any button.
        loop.handle({ ...input, event: 'release' });
      } else {
        loop.handle(input);
      }
    },
  };
});
