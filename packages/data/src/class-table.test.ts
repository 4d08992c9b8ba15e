import { expect, test } from 'vitest';
import { parseClassTable } from './class-table.js';

const [road, lane] = [
  { name: 'road', color: [0, 0, 0] },
  { name: 'lane 2', color: [255, 16, 0] },
];
const withValues = [
  { ...road, value: 0 },
  { ...lane, value: 7 },
];

test.for([
  ['0 road 0 0 0\n7 lane 2 255 16 0\n', withValues],
  ['\r\n0\troad\t0 0 0\r\n\r\n7\tlane 2\t255 16 0\r\n', withValues],
  ['0 0 0\troad\n255 16 0\tlane 2', [road, lane]],
  ['# label:color_rgb:parts:actions\nroad:0,0,0::\nlane 2:255,16,0::', [road, lane]],
  ['name,r,g,b\nroad, 0, 0, 0\nlane 2, 255, 16, 0', [road, lane]],
  [
    'display_color,description,class_name,output_value\n#000000,"a, b",road,0\n#FF1000,c,lane 2,7',
    withValues,
  ],
  ['Our classes;;\nID;Name;Colour\n0;road;#000000\n7;lane 2;#ff1000\n;;', withValues],
  [
    'Pixel Value, Class\n0, road\n7, lane 2',
    [
      { name: 'road', value: 0 },
      { name: 'lane 2', value: 7 },
    ],
  ],
  ['__ignore__\nroad\nlane 2\n', [{ name: 'road' }, { name: 'lane 2' }]],
  ['name,r,g,b\nroad,0.0,0.0,0.0\nlane 2,255.0,16.0,0.0', [road, lane]],
  ['file,label\na.jpg,road', undefined],
])('the table %j', ([text, entries]) => {
  expect(parseClassTable(text)).toEqual(entries);
});

test.for([
  ['0 road 0 0 0\n1 lane 256 0 0', /"1 lane 256 0 0"/],
  ['0 road 0 0 0\n1 lane 255 0', /is not a class/],
  ['\n', /empty/],
  ['id,name\n0,road\nx,lane', /"x lane"/],
])('%j is refused by its line', ([text, message]) => {
  expect(() => parseClassTable(text)).toThrow(message);
});
