import{B as C,C as F,a as E,c as o,d as m,e as N,g as c,i as w,j as g,k as R,l as y,m as $,o as t,p as D,q as x,r as k,s as A,v as L,w as T,x as U,y as q,z as K}from"./chunk-TSUKYYGQ.js";import{a as l}from"./chunk-ZKEEZBCZ.js";var _=E(".stack.page{gap:1em}.tiles{display:grid;grid-template-columns:repeat(auto-fill,minmax(14em,1fr));gap:.6em}li small,li b{display:block}.open{flex-direction:column;align-items:start;gap:.1em;padding:0;background:none;box-shadow:none;text-align:start}.words li{padding:.2em .6em;border-radius:.6em;background:var(--cream);color:var(--night)}.words li b{display:inline}table{width:100%;border-collapse:collapse;overflow-wrap:normal}th,td{padding:.4em .3em;text-align:end}:is(th,td):first-child{text-align:start;overflow-wrap:anywhere}thead{color:var(--soft);font-size:.85em}tbody tr{border-top:1px solid var(--line)}iframe{width:100%;border:0;border-radius:.4em;background:#fff;box-shadow:0 .2em 1em #0003;aspect-ratio:210 / 280}.end{align-items:end}");var O=(f,u,e)=>e.length?o`<h2>${t(f)}</h2>
<div class="box"><table aria-label=${t(f)}>
<thead><tr>${u.map(i=>o`<th>${t(i)}</th>`)}</tr></thead>
<tbody>${e.map(([i,...s])=>o`<tr><th scope="row">${i}</th>${s.map(n=>o`<td>${n}</td>`)}</tr>`)}</tbody>
</table></div>`:m,v=class extends y{constructor(){super(...arguments);this.popup=m;this.closePopup=()=>{this.popup=m}}async firstUpdated(){let{session:e}=this;[this.history,this.setup]=await this.attempt(Promise.all([e.send("get_history"),e.send("get_setup")]))??[]}get isAdmin(){return this.session.viewer.role==="admin"}render(){if(!this.history)return g(this.error);let{games:e,teams:i,coop:s}=this.history,n=(a,r)=>this.setup?.[a].find(p=>p.id===r)?.name??r??"–";return o`<div class="stack page">
${g(this.error)}
${O("team_records",["team","games","wins","best_score"],i.map(({name:a,games:r,wins:p,best_score:d})=>[a,r,p,d]))}
${O("coop_records",["pack","robot","best_score"],s.map(({pack:a,robot:r,best_score:p})=>[n("packs",a),n("robots",r),p]))}
<div class="row spread">
<h2>${t("past_games")}</h2>
${e.length&&this.isAdmin?o`<button class="chip" @click=${()=>this.askToDelete(t("delete_all_confirm"))}>${t("delete_all")}</button>`:m}
</div>
${e.length?o`<ul class="tiles">${e.map(a=>this.tile(a))}</ul>`:o`<p>${t("no_games")}</p>`}
${this.popup}
</div>`}tile({id:e,ended:i,teams:s,winner:n,finished:a}){let r=s.map(d=>`${d.name} ${d.score}`).join(" – ");return o`<li class="box row spread">
<button class="open grow" @click=${()=>{let d=o`<hey-robot-recap .session=${this.session} .gameId=${e}></hey-robot-recap>`;this.popup=L(r,d,this.closePopup)}}>
${s.map((d,I)=>{let M=`${d.name} ${d.score}`;return o`<span class="t${I+1}"><i class="shape"></i> ${n===I+1?o`<mark>${M}</mark>`:M}</span>`})}
<small>${D(i)}${a?"":` · ${t("unfinished")}`}</small>
</button>
${this.isAdmin?A("trash",t("delete_named",{name:r}),()=>this.askToDelete(t("delete_confirm",{name:r}),e)):m}
</li>`}askToDelete(e,i){let s=async()=>{this.history=await this.attempt(this.session.send("delete_history",{game:i}))??this.history};this.popup=T(e,t("delete"),s,this.closePopup)}};v.styles=[k,_],l([c()],v.prototype,"history",2),l([c()],v.prototype,"setup",2),l([c()],v.prototype,"popup",2),v=l([w("hey-robot-history")],v);var h=class extends y{constructor(){super(...arguments);this.shelf={packs:[],problems:[]};this.popup=m;this.language=$;this.replace=!1;this.saved="";this.closePopup=()=>{this.popup=m}}firstUpdated(){this.refresh(this.session.send("get_packs"))}get isAdmin(){return this.session.viewer.role==="admin"}render(){let{packs:e,problems:i}=this.shelf,s=[...new Set([$,...e.map(r=>r.language)])],n=e.filter(r=>r.own),a=r=>o`<ul class="tiles">${r.map(p=>this.tile(p))}</ul>`;return o`<div class="stack page">
<h2>${t("own_packs")}</h2>
${n.length?a(n):o`<p>${t("no_own_packs")}</p>`}
${i.length?o`<ul class="note bad stack" aria-label=${t("problems")}>
${i.map(({file:r,line:p,message:d})=>o`<li><b>${p?t("file_line",{file:r,line:p}):r}</b>${d}</li>`)}
</ul>`:m}
${this.isAdmin?this.form(s):g(this.error)}
<h2>${t("built_in_packs")}</h2>
${s.map(r=>{let p=e.filter(d=>!d.own&&d.language===r);return p.length?o`<details ?open=${r===$}><summary>${x(r)}</summary>${a(p)}</details>`:m})}
${this.popup}
</div>`}tile(e){let{id:i,name:s,size:n,own:a}=e,r=()=>{let p=()=>this.refresh(this.session.send("delete_pack",{pack:i}));this.popup=T(t("delete_confirm",{name:s}),t("delete"),p,this.closePopup)};return o`<li class="box row spread">
<button class="open grow" @click=${()=>this.show(e)}>${s}<small>${t("words",{n})}</small></button>
${a&&this.isAdmin?A("trash",t("delete_named",{name:s}),r):m}
</li>`}form(e){let i=e.map(s=>({id:s,name:x(s)}));return o`<form class="box stack" @submit=${R(({name:s="",text:n=""},a)=>this.save(s,n,a))}>
<div class="tiles">
<label>${t("pack_name")}<input name="name" required autocomplete="off" /></label>
${C(t("language"),i,this.language,s=>this.language=s)}
</div>
<label>${t("pack_words")}<textarea name="text" rows="6" required aria-describedby="format"></textarea></label>
<small id="format">${t("pack_format")}</small>
${g(this.error)}
${this.saved?o`<p class="note" role="status">${t("pack_saved",{name:this.saved})}</p>`:m}
<div class="row spread">
${F(t("pack_replace"),this.replace,s=>this.replace=s)}
<button class="primary">${t("save")}</button>
</div>
</form>`}async show({id:e,name:i}){let s=await this.attempt(this.session.send("get_pack",{pack:e}));if(!s)return;let n=s.cards.map(({word:a,points:r})=>o`<li>${a} <b>${r}</b></li>`);this.popup=L(i,o`<ul class="row words" tabindex="0">${n}</ul>`,this.closePopup)}async save(e,i,s){let{language:n,replace:a}=this;if(await this.refresh(this.session.send("save_pack",{name:e,text:i,language:n,replace:a})),!this.error){this.saved=e;for(let r of s.querySelectorAll("[name]"))r.value=""}}async refresh(e){this.saved="",this.shelf=await this.attempt(e)??this.shelf}};h.styles=[k,_],l([c()],h.prototype,"shelf",2),l([c()],h.prototype,"popup",2),l([c()],h.prototype,"language",2),l([c()],h.prototype,"replace",2),l([c()],h.prototype,"saved",2),h=l([w("hey-robot-packs")],h);var B=E("@page{margin:8mm}*{box-sizing:border-box;margin:0;padding:0}body{display:grid;gap:1.3em;padding:2.4em;color:#201a3c;font:1.65vw/1.3 ui-rounded,Roboto,system-ui,sans-serif;overflow-wrap:anywhere}h1{font-size:3em;font-weight:900}small{float:right;font-size:.5em;line-height:3}.grid{display:grid;grid-template-columns:repeat(4,1fr);gap:.8em}.grid li{position:relative;display:grid;place-items:center;height:15.5vw;border:.3vw solid;border-radius:2vw;font-size:clamp(1.6vw,20vw / var(--ems),3.6vw);font-weight:800;text-align:center}.grid b{position:absolute;top:.6vw;right:1.4vw;font-size:2.8vw}.grid span{position:absolute;bottom:1vw;display:flex;gap:.8vw}.grid i{width:3vw;height:3vw;border:.15vw dashed #8a84a8;border-radius:50%}.track{display:flex;border:.3vw solid;border-radius:2vw;font-size:1.2em;font-weight:800;line-height:3.4;list-style:none;text-align:center}.track li{flex:1;white-space:nowrap}.track li+li{border-left:.15vw solid}.track li:first-child,.track li:last-child{flex:2.2}.rules{columns:2;column-gap:3em;padding-left:1.3em}.rules li{margin-bottom:.5em;break-inside:avoid}");var W=16,z=16,j=4,H=(f,u)=>Array.from({length:f},(e,i)=>u(i)),G=(f,u)=>o`<style>${B.cssText}</style>
<h1>Hey Robot <small>${f}</small></h1>
<ul class="grid">
${u.map(({word:e,points:i})=>o`<li style="--ems:${U(e)}"><b>${i}</b>${e}<span>${H(j,()=>o`<i></i>`)}</span></li>`)}
</ul>
<ol class="track">
<li>${t("track_start")}</li>${H(z-1,e=>o`<li>${e+1}</li>`)}<li>${z} ${t("track_win")}</li>
</ol>
<p>${t("print_setup")}</p>
${K(q,z)}`,b=class extends y{constructor(){super(...arguments);this.packs=[];this.cards=[]}async firstUpdated(){this.packs=(await this.attempt(this.session.send("get_packs")))?.packs??[];let e=this.packs.filter(i=>i.language===$);this.choose(e.find(i=>i.fixed)??e[0]??this.packs[0])}updated(){let e=this.find("iframe")?.contentDocument;e?.body&&(e.documentElement.lang=$,N(G(this.pack?.name??"",this.cards),e.body))}render(){let{packs:e,pack:i}=this,s=e.map(({id:n,name:a,language:r})=>({id:n,name:`${a} (${x(r)})`}));return this.game.cards.length&&s.unshift({id:"",name:t("current_game")}),o`<div class="stack page">
<div class="row end">
<div class="grow">${C(t("pack"),s,i?.id??"",n=>this.choose(e.find(a=>a.id===n)))}</div>
${i&&!i.fixed?o`<button @click=${()=>this.choose(i)}>${t("shuffle")}</button>`:m}
<button class="primary" @click=${()=>this.find("iframe")?.contentWindow?.print()}>${t("tab_print")}</button>
</div>
${g(this.error)}
<iframe title=${t("sheet")} srcdoc="<!doctype html><title>Hey Robot</title>" @load=${()=>this.requestUpdate()}></iframe>
</div>`}async choose(e){let s=[...(e?await this.attempt(this.session.send("get_pack",{pack:e.id})):this.game)?.cards??[]],n=()=>e?.fixed===!1?Math.floor(Math.random()*s.length):0;this.cards=Array.from({length:W}).flatMap(()=>s.splice(n(),1)),this.pack=e}};b.styles=[k,_],l([c()],b.prototype,"packs",2),l([c()],b.prototype,"pack",2),l([c()],b.prototype,"cards",2),b=l([w("hey-robot-print")],b);
