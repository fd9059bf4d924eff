// three.js's OrbitControls, as a program plug-in.
import { REVISION } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { serve } from './support/plugin.mjs';
import { ThreePage } from './support/three.mjs';

const parameters = [
  { key: 'rotate_speed', min: 0, max: 10, help: 'At 1, a full turn to the height of the window.' },
  { key: 'pan_speed', min: 0, max: 10, help: 'At 1, the scene stays under the pointer.' },
  { key: 'zoom_speed', min: 0, max: 10, help: 'At 1, a notch takes 5% off the distance.' },
  { key: 'enable_damping', help: 'Let the camera lag behind the pointer.' },
  { key: 'damping_factor', min: 0, max: 1, help: 'The share of the lag that an update makes up.' },
  { key: 'zoom_to_cursor', help: 'Zoom toward the pointer.' },
  { key: 'min_distance', min: 0, max: 100, help: 'The nearest that the eye gets to the target.' },
  { key: 'auto_rotate', help: 'Turn while no drag is under way.' },
];

const summary = `The real OrbitControls of three.js r${REVISION}.`;
serve({ name: 'real-three-orbit', summary, parameters }, (start) => {
  const page = new ThreePage(start, start.worldUp);
  const controls = new OrbitControls(page.camera, page.canvas);
  page.place(controls);
  page.addEventListener('frame', () => controls.update(page.frameS));
  return page.driver(controls, () => controls.target);
});
