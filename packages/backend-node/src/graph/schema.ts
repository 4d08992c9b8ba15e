import protobuf from 'protobufjs';

/** The few messages and fields of TensorFlow's SavedModel that we write, by their numbers there. */
const SCHEMA = `
syntax = "proto2";
message SavedModel { optional int64 version = 1; repeated MetaGraph graphs = 2; }
message MetaGraph { optional MetaInfo info = 1; optional Graph graph = 2; }
message MetaInfo { repeated string tags = 4; }
message Graph { repeated Node nodes = 1; optional Versions versions = 4; }
message Versions { optional int32 producer = 1; }
message Node {
  optional string name = 1; optional string op = 2; repeated string inputs = 3;
  map<string, Attr> attrs = 5;
}
message Attr {
  optional List list = 1; optional string s = 2; optional int64 i = 3; optional float f = 4;
  optional bool b = 5; optional int32 type = 6; optional Shape shape = 7; optional Tensor tensor = 8;
}
message List { repeated int64 i = 3; repeated float f = 4; repeated bool b = 5; }
message Shape { repeated Dim dims = 2; }
message Dim { optional int64 size = 1; }
message Tensor { optional int32 dtype = 1; optional Shape shape = 2; optional bytes content = 4; }
`;

export const SavedModel = protobuf.parse(SCHEMA).root.lookupType('SavedModel');
