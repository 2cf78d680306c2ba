// Reads requests and writes replies. It needs no change. 读请求、写回复。本文件不必修改。

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"reflect"
	"runtime/debug"
	"strings"
)

// Unsupported says that your engine cannot be put in this situation, so the case is not checked.
// 引擎摆不出这个局面，该用例算作未检查。
type Unsupported string

func (why Unsupported) Error() string { return string(why) }

// Ptr fills in an optional field. 用来填写可选字段。
func Ptr[T any](value T) *T { return &value }

func serve(operations Operations) {
	replies := json.NewEncoder(os.Stdout)
	os.Stdout = os.Stderr // whatever your engine prints stays out of the replies
	requests := bufio.NewScanner(os.Stdin)
	requests.Buffer(nil, 1<<26)
	for requests.Scan() {
		line := bytes.Trim(requests.Bytes(), "\ufeff \t")
		if len(line) == 0 {
			continue
		}
		var request struct {
			ID *int
			Op string
		}
		_ = json.Unmarshal(line, &request) // a line that cannot be read has no operation, and gets an error below
		reply := plain(reflect.ValueOf(answer(operations, request.Op, line))).(map[string]any)
		reply["id"] = request.ID
		if err := replies.Encode(reply); err != nil {
			log.Fatal(err)
		}
	}
}

func answer(operations Operations, op string, line []byte) (reply any) {
	defer func() { // one case fails, and the check goes on
		if cause := recover(); cause != nil {
			debug.PrintStack()
			reply = ErrorReply{Error: fmt.Sprint(cause)}
		}
	}()
	reply, err := dispatch(operations, op, line)
	var why Unsupported
	if errors.As(err, &why) {
		return UnsupportedReply{Unsupported: string(why)}
	} else if err != nil {
		return ErrorReply{Error: err.Error()}
	}
	return reply
}

func call[Request, Reply any](operation func(Request) (Reply, error), line []byte) (any, error) {
	var request Request
	if err := json.Unmarshal(line, &request); err != nil {
		return nil, err
	}
	return operation(request)
}

// plain prepares a reply for encoding/json, which would write a nil slice as null, and leave out an optional one that
// is empty. Here the first is [], and an optional field is left out only if it is nil.
func plain(value reflect.Value) any {
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		if value.IsNil() {
			return nil
		}
		return plain(value.Elem())
	case reflect.Slice:
		items := make([]any, value.Len())
		for index := range items {
			items[index] = plain(value.Index(index))
		}
		return items
	case reflect.Map:
		fields := map[string]any{}
		for _, key := range value.MapKeys() {
			fields[key.String()] = plain(value.MapIndex(key))
		}
		return fields
	case reflect.Struct:
		fields := map[string]any{}
		for index := 0; index < value.NumField(); index++ {
			name, _, isOptional := strings.Cut(value.Type().Field(index).Tag.Get("json"), ",")
			if field := value.Field(index); !isOptional || !field.IsNil() {
				fields[name] = plain(field)
			}
		}
		return fields
	}
	return value.Interface()
}
