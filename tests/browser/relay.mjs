// The plug-in that score_check.mjs gives to orbitlab. It passes the lines to that script and back.
import { connect } from 'node:net';

const socket = connect(process.env.ORBITLAB_RELAY_SOCKET ?? '');
process.stdin.pipe(socket).pipe(process.stdout);
